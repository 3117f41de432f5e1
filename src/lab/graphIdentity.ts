/** Recognises a graph in another version of its file: renamed, or with rows added, removed or changed. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import type { KnowledgeBase } from "../data/knowledgeBase.ts";
import { foldName } from "../data/knowledgeBaseNames.ts";
import { hash, streamKey } from "../random.ts";

/** A stored version keeps its lowest hashes only, which are a uniform sample (a bottom-k sketch). */
const SKETCH_SIZE = 16_384;
/** Fewer shared subject-relation pairs than this can be a coincidence of names. */
const MIN_SHARED_PATHS = 10;

/** A stored record. Changing a field, or how a hash is computed, needs a migration. */
export interface GraphVersion {
  /** Equal for graphs with the same triples. */
  versionId: string;
  /** Equal for all versions of one graph: the `versionId` of the first. */
  graphId: string;
  name: string;
  /** Sorted, distinct hashes of (subject, relation, object). */
  tripleHashes: Uint32Array;
  /** Sorted, distinct hashes of (subject, relation). */
  pathHashes: Uint32Array;
}

const sortDistinct = (hashes: Uint32Array) => hashes.sort().filter((value, i) => i === 0 || value !== hashes[i - 1]);

/** Hashes labels only, so ids and descriptions that are added later change nothing. */
function hashTriples({ entities, relations, triples }: KnowledgeBase) {
  const entityHashes = entities.map(({ label }) => streamKey(foldName(label)));
  const relationHashes = relations.map((relation) => streamKey(foldName(relation)));
  const pathHashes = Uint32Array.from(triples.subjects, (subject, i) =>
    hash(entityHashes[subject], relationHashes[triples.relations[i]]),
  );
  const tripleHashes = pathHashes.map((pathHash, i) => hash(pathHash, entityHashes[triples.objects[i]]));
  return { tripleHashes: sortDistinct(tripleHashes), pathHashes: sortDistinct(pathHashes) };
}

/** Compares all of `hashes` with `sketch`, in the range that `sketch` covers. Both are sorted. */
function measureOverlap(hashes: Uint32Array, sketch: Uint32Array) {
  const maxHash = sketch.length < SKETCH_SIZE ? Infinity : sketch.at(-1)!;
  let [count, sharedCount, sketchIndex] = [0, 0, 0];
  for (; count < hashes.length && hashes[count] <= maxHash; count++) {
    while (sketch[sketchIndex] < hashes[count]) sketchIndex++;
    if (sketch[sketchIndex] === hashes[count]) sharedCount++;
  }
  return {
    sharedCount,
    fractionOfSmaller: sharedCount / Math.max(1, Math.min(count, sketch.length)),
    fractionOfLarger: sharedCount / Math.max(count, sketch.length),
  };
}

/**
 * Returns a positive similarity if `current` is a version of `stored`, and 0 otherwise. It is one if over half of the
 * smaller graph's triples are in the other. With the same name, a third is enough, and so are mostly the same subjects
 * and relations with other objects, as in a table of updated figures.
 */
function scoreVersion(current: Omit<GraphVersion, "graphId">, stored: GraphVersion): number {
  const triples = measureOverlap(current.tripleHashes, stored.tripleHashes);
  const paths = measureOverlap(current.pathHashes, stored.pathHashes);
  const hasSamePaths = paths.sharedCount >= MIN_SHARED_PATHS && paths.fractionOfLarger > 1 / 2;
  const isVersion =
    triples.fractionOfSmaller > 1 / 2 ||
    (current.name === stored.name && (triples.fractionOfSmaller >= 1 / 3 || hasSamePaths));
  return isVersion ? triples.fractionOfLarger + paths.fractionOfLarger : 0;
}

/** Returns the record to store for `graph`, with the `graphId` of the most similar of `storedVersions`, or a new one. */
export function identifyGraph(graph: KnowledgeBase, name: string, storedVersions: GraphVersion[]): GraphVersion {
  const { tripleHashes, pathHashes } = hashTriples(graph);
  const versionId = bytesToHex(sha256(new Uint8Array(tripleHashes.buffer)));
  const [bestMatch] = storedVersions
    .map((stored) => ({
      graphId: stored.graphId,
      score:
        stored.versionId === versionId ? Infinity : scoreVersion({ versionId, name, tripleHashes, pathHashes }, stored),
    }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  return {
    versionId,
    graphId: bestMatch?.graphId ?? versionId,
    name,
    tripleHashes: tripleHashes.slice(0, SKETCH_SIZE),
    pathHashes: pathHashes.slice(0, SKETCH_SIZE),
  };
}
