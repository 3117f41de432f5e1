import { degree, neighbours, relationsAt } from "../../data/knowledgeBase.ts";
import { shuffled, streamKey } from "../../random.ts";
import { drawWithoutRepeats } from "./draws.ts";
import type { TypedGraph } from "./types.ts";

export const MOST_TRIPLES = 30;
/** A centre with fewer triples gets a second hop without being asked. */
const SMALL_GRAPH = 4;

/** Which direct nodes add their own triples: those of the centre's type if it is small, those always, or all. */
export const EXPANSIONS = ["auto", "same-type", "all"] as const;
export type Expansion = (typeof EXPANSIONS)[number];

export interface Triple {
  subject: number;
  relation: number;
  object: number;
}

export interface CentreGraph {
  centre: number;
  /** Those whose subject is the centre come first. */
  triples: Triple[];
  /** How many more there would be with no limit. */
  leftOut: number;
}

/**
 * At most `room` triples of `subjects`, but none back to the centre. Each subject's relations take turns, so that one
 * with thousands of objects does not crowd out the others.
 */
function chooseTriples(graph: TypedGraph, centre: number, subjects: number[], room: number, key: number) {
  const groups = subjects.flatMap((subject) =>
    relationsAt(graph.outgoing, subject).map(({ relation }) => {
      const objects = neighbours(graph.outgoing, subject, relation);
      const draws = drawWithoutRepeats(objects.length, streamKey(key, subject, relation));
      return { subject, relation, objects, draws, size: objects.length - Number(objects.includes(centre)) };
    }),
  );
  const triples: Triple[] = [];
  const turns = shuffled(groups, key);
  for (let turn = 0; turn < turns.length && triples.length < room; turn++) {
    const { subject, relation, objects, draws } = turns[turn];
    const drawn = draws.next();
    if (drawn.done) continue;
    if (objects[drawn.value] !== centre) triples.push({ subject, relation, object: objects[drawn.value] });
    turns.push(turns[turn]);
  }
  triples.sort((a, b) => a.subject - b.subject || a.relation - b.relation || a.object - b.object);
  return { triples, leftOut: groups.reduce((sum, { size }) => sum + size, 0) - triples.length };
}

export function centreGraph(graph: TypedGraph, centre: number, expansion: Expansion, seed: number): CentreGraph {
  const key = streamKey(seed, centre, "centre graph");
  const direct = chooseTriples(graph, centre, [centre], MOST_TRIPLES, key);
  if (expansion === "auto" && direct.triples.length >= SMALL_GRAPH) return { centre, ...direct };

  const type = graph.typeOf(centre);
  const expands = (node: number) =>
    degree(graph.outgoing, node) > 0 && !graph.isLiteral(node) && (expansion === "all" || graph.typeOf(node) === type);
  const subjects = [...new Set(direct.triples.map(({ object }) => object))].filter(expands);
  const indirect = chooseTriples(graph, centre, subjects, MOST_TRIPLES - direct.triples.length, key);
  return { centre, triples: [...direct.triples, ...indirect.triples], leftOut: direct.leftOut + indirect.leftOut };
}
