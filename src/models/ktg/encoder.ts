import type { Tensor2D } from "@tensorflow/tfjs-core";
import { Links } from "../../engine/links.ts";
import type { GatherPart, Memory, Ops } from "../../engine/ops.ts";
import { type DropoutAt, startsOf, summaries } from "../sequences.ts";
import { type Layout, TABLE } from "./layout.ts";
import type { Leaf, Level, SourceRelation } from "./relations.ts";
import type { KtgSource, SourceEntity } from "./source.ts";

/** Numbers the distinct items in order of appearance. */
function distinct<T>(items: T[]): { items: T[]; indices: number[] } {
  const numbers = new Map<T, number>();
  for (const item of items) if (!numbers.has(item)) numbers.set(item, numbers.size);
  return { items: [...numbers.keys()], indices: items.map((item) => numbers.get(item)!) };
}

/** z_j: the mean of a level's words, with the marks of their shapes. */
function addLevel(links: Links, target: number, { words, marks }: Level): void {
  links.addMean(target, words);
  for (const mark of marks) links.add(target, mark, 1 / words.length);
}

/** Where a batch's rows lie in the encoder's tensors. */
export class BatchIndex {
  readonly sources: KtgSource[];
  readonly entities: SourceEntity[] = [];
  readonly relations: SourceRelation[] = [];
  /** For each source: its first entity, its first relation and its number of relations. */
  readonly paths: Int32Array;
  /** The first copy key of each distinct last level. */
  readonly firstKeys = new Map<Leaf, number>();
  readonly keyCount: number = 0;

  constructor(sources: KtgSource[]) {
    this.sources = sources;
    this.paths = new Int32Array(3 * sources.length);
    sources.forEach(({ entities, relations }, i) => {
      this.paths[3 * i] = this.entities.push(...entities) - entities.length;
      this.paths[3 * i + 1] = this.relations.push(...relations) - relations.length;
      this.paths[3 * i + 2] = relations.length;
    });
    for (const { leaf } of this.relations) {
      if (this.firstKeys.has(leaf)) continue;
      this.firstKeys.set(leaf, this.keyCount);
      this.keyCount += leaf.words.length;
    }
  }

  answerRow(source: number): number {
    return this.paths[3 * source] + this.paths[3 * source + 2];
  }
}

/** B = rows, E = their entities, R = their relations, K = words of their distinct last levels, d = width. */
export type Encoded = {
  /** e_i [E, d] */
  inputs: Tensor2D;
  /** H^e [E, d] and H^r [R, d], with their projections */
  entities: Record<keyof Memory, Tensor2D>;
  relations: Record<keyof Memory, Tensor2D>;
  /** W_s F + b_s [B, d] */
  start: Tensor2D;
};

export function encode(ops: Ops, layout: Layout, batch: BatchIndex, dropoutAt: DropoutAt): Encoded {
  const d = layout.width;

  function biLstm(x: Tensor2D, name: string, starts: Int32Array): Tensor2D {
    return ops.lstm(ops.lstm(x, `${name}.1`, starts, dropoutAt(`${name}.1`)), `${name}.2`, starts);
  }

  /** x_i or o_i. Each distinct text is encoded once, and an absent one stays zero. */
  function knowledge(field: "description" | "domain", column: number): GatherPart[] {
    const known = batch.entities.map((_, i) => i).filter((i) => batch.entities[i][field].length > 0);
    if (known.length === 0) return [];
    const texts = distinct(known.map((i) => batch.entities[i][field]));
    const starts = startsOf(texts.items.map((text) => text.length));
    const links = new Links();
    for (const text of texts.items) for (const word of text) links.add(links.length, word);
    const words = ops.gather([links.length, d], [{ source: TABLE, links }], dropoutAt(field));
    return summaries(ops, biLstm(words, field, starts), starts, { targets: known, sequences: texts.indices, column });
  }

  // e_i = W_e [l_i; x_i; o_i] + b_e
  const labels = new Links();
  batch.entities.forEach(({ id, label, form }, i) => {
    labels.add(i, id);
    labels.addMean(i, label);
    if (form !== undefined) labels.add(i, form);
  });
  const parts = [{ source: TABLE, links: labels }, ...knowledge("description", d), ...knowledge("domain", 2 * d)];
  const joined = ops.gather([batch.entities.length, layout.knowledge ? 3 * d : d], parts, dropoutAt("entity"));
  const inputs = ops.linear(joined, "entity"); // [E, d]

  // With one parent a node, the Tree-LSTM is an LSTM from the root to the leaf of each distinct hierarchy.
  const trees = distinct<Level[]>(batch.relations.map(({ levels }) => levels));
  const treeStarts = startsOf(trees.items.map((levels) => levels.length));
  const levelWords = new Links();
  trees.items.forEach((levels, i) => levels.forEach((level, j) => addLevel(levelWords, treeStarts[i] + j, level)));
  const levels = ops.gather([treeStarts.at(-1)!, d], [{ source: TABLE, links: levelWords }], dropoutAt("levels"));
  const nodes = ops.lstm(levels, "tree", treeStarts);
  const leafRows = Links.picking(trees.items.map((_, i) => treeStarts[i + 1] - 1));
  const hierarchies = ops.linear(ops.gather([leafRows.length, d], [{ source: nodes, links: leafRows }]), "relation");

  // H = BiLSTM_fact(e_1, r_1, e_2, ..., e_n)
  const starts = startsOf(batch.sources.map(({ relations }) => 2 * relations.length + 1));
  const [entityPlaces, relationPlaces] = [new Links(), new Links()];
  for (let row = 0; row < batch.sources.length; row++) {
    for (let at = starts[row]; at < starts[row + 1]; at++) {
      if ((at - starts[row]) % 2 === 0) entityPlaces.add(at, entityPlaces.length);
      else relationPlaces.add(at, trees.indices[relationPlaces.length]);
    }
  }
  const path = ops.gather(
    [starts.at(-1)!, d],
    [
      { source: inputs, links: entityPlaces },
      { source: hierarchies, links: relationPlaces },
    ],
  );
  const states = biLstm(path, "fact", starts); // [E + R, d]

  // Attention and the gate are linear in H, so their matrices are applied here, once a position and not once a word.
  function memory(name: string, places: Links): Memory {
    const values = ops.gather([places.length, d], [{ source: states, links: Links.picking(places.targets) }]);
    return { values, keys: ops.linear(values, `${name}.keys`), gates: ops.linear(values, `${name}.gates`) };
  }
  const rows = batch.sources.map((_, row) => row);
  return {
    inputs,
    entities: memory("entityMemory", entityPlaces),
    relations: memory("relationMemory", relationPlaces),
    start: ops.linear(ops.gather([rows.length, d], summaries(ops, states, starts, { targets: rows })), "start"),
  };
}

/** (E_w[word] + E_pos[k]) W_c [K, d] */
export function copyKeys(ops: Ops, layout: Layout, batch: BatchIndex): Tensor2D {
  const links = new Links();
  batch.firstKeys.forEach((first, { keys }) =>
    keys.forEach((key, k) => key.forEach((row) => links.add(first + k, row))),
  );
  return ops.linear(ops.gather([batch.keyCount, layout.width], [{ source: TABLE, links }]), "copy");
}
