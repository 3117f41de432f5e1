import { UNKNOWN_LABEL, type Entity, type Row } from "./row.ts";

/** Triples as three columns of node and relation numbers. */
export interface Triples {
  subjects: Int32Array;
  relations: Int32Array;
  objects: Int32Array;
}

/** The edges at node `n` are `starts[n]` up to `starts[n + 1]`, sorted by relation and then by the far node. */
export interface Edges {
  starts: Int32Array;
  relations: Int32Array;
  nodes: Int32Array;
}

/** A set of triples, indexed in both directions. */
export interface KnowledgeBase {
  entities: Entity[];
  relations: string[];
  /** Without repeats, in the order of `outgoing`. */
  triples: Triples;
  outgoing: Edges;
  incoming: Edges;
}

/** Two entities with one label and different ids stay two nodes. */
export const nodeKey = (entity: Entity): string => entity.id ?? entity.label;

/** As `nodeKey`, but where `rows` describe one name with no id in several ways, each is an entity of its own. */
export function entityKeys(rows: Row[]): (entity: Entity) => string {
  const descriptions = new Map<string, string>();
  const shared = new Set<string>();
  for (const { entities } of rows) {
    for (const { label, id, description } of entities) {
      if (id || !description) continue;
      if (!descriptions.has(label)) descriptions.set(label, description);
      else if (descriptions.get(label) !== description) shared.add(label);
    }
  }
  if (shared.size === 0) return nodeKey;
  return ({ label, id, description = "" }) => id ?? (shared.has(label) ? `${label}\n${description}` : label);
}

/** A stable counting sort of `order` by `keys`, which lie below `size`. */
function sortedBy(order: Int32Array, keys: Int32Array, size: number): Int32Array {
  const next = startsOf(keys, size);
  const sorted = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) sorted[next[keys[order[i]]]++] = order[i];
  return sorted;
}

function startsOf(keys: Int32Array, size: number): Int32Array {
  const starts = new Int32Array(size + 1);
  for (let i = 0; i < keys.length; i++) starts[keys[i] + 1]++;
  for (let key = 0; key < size; key++) starts[key + 1] += starts[key];
  return starts;
}

export function positions(length: number): Int32Array {
  const all = new Int32Array(length);
  for (let i = 0; i < length; i++) all[i] = i;
  return all;
}

function picked(column: Int32Array, order: Int32Array): Int32Array {
  const result = new Int32Array(order.length);
  for (let i = 0; i < order.length; i++) result[i] = column[order[i]];
  return result;
}

export function pickTriples({ subjects, relations, objects }: Triples, order: Int32Array): Triples {
  return { subjects: picked(subjects, order), relations: picked(relations, order), objects: picked(objects, order) };
}

function sortedDistinct(triples: Triples, nodeCount: number, relationCount: number): Triples {
  const { subjects, relations, objects } = triples;
  const byObject = sortedBy(positions(subjects.length), objects, nodeCount);
  const order = sortedBy(sortedBy(byObject, relations, relationCount), subjects, nodeCount);
  const differ = (a: number, b: number) =>
    objects[a] !== objects[b] || relations[a] !== relations[b] || subjects[a] !== subjects[b];
  return pickTriples(
    triples,
    order.filter((triple, i) => i === 0 || differ(triple, order[i - 1])),
  );
}

/** A row for each further answer that a one-hop row lists. It names the one entity so labelled, if there is just one. */
function listedFacts(rows: Row[]): Row[] {
  const listing = rows.filter(({ relations, answers = [], entities }) => {
    return relations.length === 1 && answers.some((answer) => answer !== entities[1].label);
  });
  if (listing.length === 0) return [];
  const named = new Map<string, Entity>();
  for (const entity of rows.flatMap(({ entities }) => entities)) {
    const { label } = entity;
    named.set(label, nodeKey(named.get(label) ?? entity) === nodeKey(entity) ? entity : { label });
  }
  return listing.flatMap(({ entities: [subject, object], relations, answers }) =>
    answers!
      .filter((label) => label !== object.label)
      .map((label) => ({ entities: [subject, named.get(label) ?? { label }], relations })),
  );
}

function numberHops(rows: Row[]): Pick<KnowledgeBase, "entities" | "relations" | "triples"> {
  const entities: Entity[] = [];
  const nodeNumbers = new Map<string, number>();
  const keyOf = entityKeys(rows);
  const numberNode = (entity: Entity) => {
    const key = keyOf(entity);
    const node = nodeNumbers.get(key);
    if (node === undefined) {
      nodeNumbers.set(key, entities.length);
      return entities.push(entity) - 1;
    }
    // Any of an entity's rows may be the one that describes it.
    if (entity.domain || entity.description) entities[node] = { ...entity, ...entities[node] };
    return node;
  };

  const relationNumbers = new Map<string, number>();
  const most = rows.reduce((hops, row) => hops + row.relations.length, 0);
  const [subjects, relations, objects] = [new Int32Array(most), new Int32Array(most), new Int32Array(most)];
  let count = 0;
  for (const row of rows) {
    for (let hop = 0; hop < row.relations.length; hop++) {
      const subject = row.entities[hop];
      const object = row.entities[hop + 1];
      if (subject.label === UNKNOWN_LABEL || object.label === UNKNOWN_LABEL) continue;
      let relation = relationNumbers.get(row.relations[hop]);
      if (relation === undefined) relationNumbers.set(row.relations[hop], (relation = relationNumbers.size));
      subjects[count] = numberNode(subject);
      relations[count] = relation;
      objects[count++] = numberNode(object);
    }
  }
  const triples = pickTriples({ subjects, relations, objects }, positions(count));
  return { entities, relations: [...relationNumbers.keys()], triples };
}

/** Every hop of every row is a triple, unless one of its ends is unknown. So is each answer that a one-hop row lists. */
export function indexRows(rows: Row[]): KnowledgeBase {
  const { entities, relations, triples: read } = numberHops(rows.concat(listedFacts(rows)));
  const nodeCount = entities.length;
  const triples = sortedDistinct(read, nodeCount, relations.length);
  const byRelation = sortedBy(positions(triples.subjects.length), triples.relations, relations.length);
  const byObject = sortedBy(byRelation, triples.objects, nodeCount);
  return {
    entities,
    relations,
    triples,
    outgoing: { starts: startsOf(triples.subjects, nodeCount), relations: triples.relations, nodes: triples.objects },
    incoming: {
      starts: startsOf(triples.objects, nodeCount),
      relations: picked(triples.relations, byObject),
      nodes: picked(triples.subjects, byObject),
    },
  };
}

export const degree = (edges: Edges, node: number): number => edges.starts[node + 1] - edges.starts[node];

/** The position of the first edge at `node` that is not before (`relation`, `far`). */
function seek({ starts, relations, nodes }: Edges, node: number, relation: number, far: number): number {
  let low = starts[node];
  let high = starts[node + 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((relations[middle] - relation || nodes[middle] - far) < 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The nodes that `relation` joins to `node`, in rising order. The result is a view of the index. */
export function neighbours(edges: Edges, node: number, relation: number): Int32Array {
  return edges.nodes.subarray(seek(edges, node, relation, 0), seek(edges, node, relation + 1, 0));
}

/** Whether `test` holds for one of `neighbours(edges, node, relation)`. Allocates nothing, for use in long scans. */
export function someNeighbour(edges: Edges, node: number, relation: number, test: (far: number) => boolean): boolean {
  const end = edges.starts[node + 1];
  for (let at = seek(edges, node, relation, 0); at < end && edges.relations[at] === relation; at++) {
    if (test(edges.nodes[at])) return true;
  }
  return false;
}

export function hasTriple({ outgoing }: KnowledgeBase, subject: number, relation: number, object: number): boolean {
  const at = seek(outgoing, subject, relation, object);
  return at < outgoing.starts[subject + 1] && outgoing.relations[at] === relation && outgoing.nodes[at] === object;
}

/** The distinct relations of the edges at `node`, each with its number of edges. */
export function relationsAt(edges: Edges, node: number): { relation: number; count: number }[] {
  const found = [];
  for (let at = edges.starts[node]; at < edges.starts[node + 1];) {
    const relation = edges.relations[at];
    const end = seek(edges, node, relation + 1, 0);
    found.push({ relation, count: end - at });
    at = end;
  }
  return found;
}
