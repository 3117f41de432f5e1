/** Gives entities the descriptions and domains that Wikidata has for them. A label is never linked by a guess. */
import { InputError } from "../../errors.ts";
import { publicId } from "../ids.ts";
import { entityKeys } from "../knowledgeBase.ts";
import { isLiteral } from "../knowledgeBaseLiterals.ts";
import { withKnowledge, type Name, type Names } from "../names.ts";
import { UNKNOWN_LABEL, type Entity, type Row } from "../row.ts";
import { chunks, type Candidate, type Task, type Wikidata } from "./client.ts";
import { eachAtOnce } from "./requests.ts";

const ENTITIES_A_ROUND = 50;
const NO_NAMES: Names = new Map();
/** Numbers, dates, e-mail and web addresses are values. They name no item, and may be private. */
const LITERAL = /^\P{L}*$|^[\d:.+TZ -]+$|\S@\S|:\/\/|^www\./u;

/** The id that the user has chosen for an ambiguous entity, by its key. */
export type LinkChoices = ReadonlyMap<string, string>;

export interface AmbiguousLabel {
  key: string;
  label: string;
  /** A row that holds it, to choose by. */
  example: Row;
  candidates: Candidate[];
}

/** Counts are of distinct entities. */
export interface LinkReport {
  linked: number;
  notFound: number;
  /** Labels whose item is in doubt, most frequent first. Those that the user has settled are listed too. */
  ambiguous: AmbiguousLabel[];
  /** How many were not looked up, because of `failure` or because the task was stopped. */
  left: number;
  failure?: string;
}

/** What Wikidata has for each entity, by its key. */
export type Found = Map<string, Name & { id: string }>;

export interface Wanted {
  key: string;
  entity: Entity;
  example: Row;
  uses: number;
}

const folded = (text = "") => text.normalize().toLowerCase().trim();

/** Undefined for an entity that needs no look-up. Namesakes with different descriptions are different entities. */
export function getLookupKey({ label, id = "", description = "", domain }: Entity): string | undefined {
  if (description && domain) return undefined;
  return publicId(id) ?? (label === UNKNOWN_LABEL || LITERAL.test(label) ? undefined : `${label}\n${description}`);
}

/** Returns the graph's nodes by key, each with the first description and domain that any of `rows` gives it. */
function collectNodes(rows: Row[]): { nodes: Map<string, Entity>; getNode(mention: Entity): Entity } {
  const getNodeKey = entityKeys(rows);
  const nodes = new Map<string, Entity>();
  for (const mention of rows.flatMap((row) => row.entities)) {
    const key = getNodeKey(mention);
    const node = nodes.get(key);
    nodes.set(key, node ? withKnowledge(node, mention, NO_NAMES) : mention);
  }
  return { nodes, getNode: (mention) => nodes.get(getNodeKey(mention))! };
}

/** Lists the distinct look-ups for `rows`, most frequent first. `resolveMention` returns the entity to look up. */
export function listLookups(rows: Row[], resolveMention: (mention: Entity) => Entity | undefined): Wanted[] {
  const wanted = new Map<string, Wanted>();
  for (const row of rows) {
    for (const mention of row.entities) {
      const entity = resolveMention(mention);
      const key = entity && getLookupKey(entity);
      if (!entity || key === undefined) continue;
      if (!wanted.has(key)) wanted.set(key, { key, entity, example: row, uses: 0 });
      wanted.get(key)!.uses++;
    }
  }
  return [...wanted.values()].sort((a, b) => b.uses - a.uses);
}

/** The entities that a look-up would send, most frequent first. */
export function wantedEntities(rows: Row[]): Wanted[] {
  const { getNode } = collectNodes(rows);
  return listLookups(rows, (mention) => (isLiteral(getNode(mention)) ? undefined : getNode(mention)));
}

/** The items that have exactly this label or alias. The entity's own description may single one out. */
async function candidatesFor({ label, description }: Entity, wikidata: Wikidata, signal?: AbortSignal) {
  const hits = await wikidata.search(label, signal);
  const exact = hits.filter((hit) => [hit.label, hit.matched].some((name) => folded(name) === folded(label)));
  const described = exact.filter((hit) => description && folded(hit.description) === folded(description));
  return described.length === 1 ? described : exact;
}

/** Several items have the label, or one has it and is described otherwise. */
const isDoubtful = ({ description }: Entity, hits: Candidate[]) =>
  hits.length > 1 || hits.some((hit) => description && folded(hit.description) !== folded(description));

/** Returns `mention` with those of the label, id, description and domain in `addition` that it lacks. */
export function enrichEntity(mention: Entity, addition?: Name & { id?: string }): Entity {
  if (!addition) return mention;
  const label = mention.label === UNKNOWN_LABEL ? (addition.label ?? mention.label) : mention.label;
  const id = mention.id ?? addition.id;
  return withKnowledge({ ...mention, label, ...(id && { id }) }, addition, NO_NAMES);
}

/**
 * Adds `found` to `rows`, and leaves their graph as it is. Ids and descriptions decide which mentions are one node
 * (see `entityKeys`), so all mentions of a node get the same ones, and none is added that could merge two nodes.
 */
export function withFound(rows: Row[], found: Found): Row[] {
  if (found.size === 0) return rows;
  const { nodes, getNode } = collectNodes(rows);
  const getMatch = (node: Entity) => (isLiteral(node) ? undefined : found.get(getLookupKey(node) ?? ""));
  const nodesByLabel = Map.groupBy(nodes.values(), ({ label }) => label);
  const nodesByItem = Map.groupBy(nodes.values(), (node) => getMatch(node)?.id);

  const additions = new Map<Entity, Name & { id?: string }>();
  for (const node of nodes.values()) {
    const match = getMatch(node);
    if (!match) continue;
    const namesakes = nodesByLabel.get(node.label)!;
    const isUniqueMatch = namesakes.length === 1 && nodesByItem.get(match.id)!.length === 1 && !nodes.has(match.id);
    const isKeyedByDescription = !node.id && namesakes.some((other) => other !== node && !other.id);
    additions.set(node, {
      label: match.label,
      id: isUniqueMatch && !node.description ? match.id : undefined,
      description: node.description || (isKeyedByDescription ? undefined : match.description),
      domain: node.domain || match.domain,
    });
  }
  return rows.map((row) => ({
    ...row,
    entities: row.entities.map((mention) => enrichEntity(mention, additions.get(getNode(mention)))),
  }));
}

/** Estimates the number of requests that `findEntities` sends for `lookups`. */
export function estimateLinkRequestCount(lookups: Wanted[], wikidata: Wikidata): number {
  const ids = lookups.flatMap(({ entity }) => publicId(entity.id ?? "") ?? []);
  const labels = lookups.flatMap(({ entity }) => (publicId(entity.id ?? "") ? [] : entity.label));
  return wikidata.estimateRequestCount(ids, labels);
}

/** If the task fails or is stopped, this gives what was found until then. */
export async function findEntities(
  wanted: Wanted[],
  wikidata: Wikidata,
  { signal, onProgress, choices }: Task & { choices?: LinkChoices } = {},
): Promise<{ found: Found; report: LinkReport }> {
  const found: Found = new Map();
  const report: LinkReport = { linked: 0, notFound: 0, ambiguous: [], left: wanted.length };

  async function linkRound(round: Wanted[]): Promise<void> {
    const candidates = new Map<Wanted, Candidate[]>();
    await eachAtOnce(round, async (item) => {
      if (!publicId(item.entity.id ?? "")) candidates.set(item, await candidatesFor(item.entity, wikidata, signal));
      onProgress?.(wanted.length - report.left + candidates.size, wanted.length);
    });
    const idOf = (item: Wanted) => {
      const hits = candidates.get(item);
      if (!hits) return item.key;
      return isDoubtful(item.entity, hits) ? hits.find(({ id }) => id === choices?.get(item.key))?.id : hits.at(0)?.id;
    };
    const names = await wikidata.describe(
      round.flatMap((item) => idOf(item) ?? []),
      { signal },
    );
    for (const item of round) {
      const [id, hits = []] = [idOf(item), candidates.get(item)];
      if (isDoubtful(item.entity, hits))
        report.ambiguous.push({ key: item.key, label: item.entity.label, example: item.example, candidates: hits });
      if (id && names.get(id)?.label) found.set(item.key, { ...names.get(id), id });
      else if (id || hits.length === 0) report.notFound++;
    }
    report.left -= round.length;
  }

  try {
    for (const round of chunks(wanted, ENTITIES_A_ROUND)) await linkRound(round);
  } catch (error) {
    if (error instanceof InputError) report.failure = error.message;
    else if (!signal?.aborted) throw error;
  }
  return { found, report: { ...report, linked: found.size } };
}
