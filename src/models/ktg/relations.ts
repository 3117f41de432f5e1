import { INTERROGATIVES } from "../../text/goldTypes.ts";
import { ENDINGS, WORD_CLASSES, type WordShape } from "../../text/morphology.ts";
import type { Layout } from "./layout.ts";

/** Table rows: a level's words, and the marks of their shapes. */
export interface Level {
  words: number[];
  marks: number[];
}

/** A relation's last level, whose words can be copied. */
export interface Leaf {
  /** The level's own `length` words, and then their inflected forms. */
  words: string[];
  length: number;
  shapes?: WordShape[];
  /** For each word, the table rows that add up to its copy key. */
  keys: number[][];
  /** Each word's place in V, or -1. */
  columns: number[];
  /** Bits of the words that cannot open a question by being copied. */
  interrogatives: number;
  /** The table rows that the decoder reads after copying a word. They tell it how far it has come. */
  echoes?: Map<string, readonly number[]>;
  /** The hierarchy that is this level alone. */
  alone: Level[];
}

export interface SourceRelation {
  levels: Level[];
  leaf: Leaf;
}

/** A mask covers 32 columns. */
const MOST_COPIES = 30;

/** `rows` are the table rows that stand for the words; training sometimes passes others. */
export function makeLeaf(layout: Layout, own: string[], rows: number[], shapes?: WordShape[]): Leaf {
  const shapeMarks = (shapes ?? []).map(({ ending, wordClass }, k) => [
    layout.markRow("ending", 2 * ENDINGS.indexOf(ending) + Math.min(k, 1)),
    layout.markRow("wordClass", 2 * WORD_CLASSES.indexOf(wordClass) + Math.min(k, 1)),
  ]);
  const plain = own.map((word, k) => ({ word, k, marks: [] as number[] }));
  const inflected = (shapes ?? []).flatMap(({ forms }, k) =>
    forms.map((word, form) => ({ word, k, marks: [layout.markRow("inflection", form)] })),
  );
  const copies = [...plain, ...inflected].slice(0, MOST_COPIES);
  const words = copies.map(({ word }) => word);
  const keys = copies.map(({ k, marks }) => [
    rows[k],
    layout.markRow("position", k),
    ...(shapeMarks[k] ?? []),
    ...marks,
  ]);
  const echoes = copies.map(
    ({ word, k }, i) => [word, [...keys[i], layout.markRow("wordsLeft", own.length - 1 - k)]] as const,
  );
  const marks = shapes ? [...shapeMarks.flat(), layout.markRow("levelLength", own.length - 1)] : [];
  return {
    words,
    length: own.length,
    shapes,
    keys,
    columns: words.map((word) => layout.outputColumn(word)),
    interrogatives: words.reduce((bits, word, k) => bits | (Number(INTERROGATIVES.includes(word)) << k), 0),
    echoes: shapes && new Map(echoes.filter((_, i) => shapes[copies[i].k].forms.length > 0).reverse()),
    alone: [{ words: rows, marks }],
  };
}
