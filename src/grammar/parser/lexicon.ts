import { streamKey } from "../../random.ts";

/** What is known of common words from their vectors and their tags in the treebanks. Entry `i` describes `words[i]`. */
export interface LexiconTable {
  words: string[];
  /** The cluster of the word's vector, from 1; 0 if it has none. */
  clusters: Uint8Array;
  /** The likeliest tag, from 1. */
  usualTags: Uint8Array;
  /** The next likeliest tag and how likely it is. */
  rivalTags: Uint8Array;
}

/** A lower-cased word as the integers that features are made of. */
export interface Word {
  id: number;
  cluster: number;
  usualTag: number;
  rivalTag: number;
  shape: number;
  prefix: number;
  suffix1: number;
  suffix2: number;
  suffix3: number;
  suffix4: number;
}

/** The stand-in for a collapsed name. */
export const NAME = "john";

/** Treebanks and users differ in case, quotes and digits; the parser sees none of that. */
export function normalise(form: string): string {
  return form
    .toLowerCase()
    .replace(/[‘’`´]/g, "'")
    .replace(/[“”]/g, '"')
    .replace(/\d/g, "0");
}

// Small enough for V8 to keep unboxed.
const textId = (text: string) => streamKey(text) >>> 2;

function describe(text: string, cluster: number, usualTag: number, rivalTag: number): Word {
  return {
    id: textId(text),
    cluster,
    usualTag,
    rivalTag,
    shape: textId(text.replace(/\p{L}+/gu, "a").replace(/(.)\1+/g, "$1")),
    prefix: textId(text.slice(0, 3)),
    suffix1: textId(text.slice(-1)),
    suffix2: textId(text.slice(-2)),
    suffix3: textId(text.slice(-3)),
    suffix4: textId(text.slice(-4)),
  };
}

/** Stands before the first word and after the last. */
export const NO_WORD = describe("", 0, 255, 0);

export class Lexicon {
  private readonly table: LexiconTable;
  private readonly rows: Map<string, number>;
  private readonly described: (Word | undefined)[];

  constructor(table: LexiconTable) {
    this.table = table;
    this.rows = new Map(table.words.map((word, row) => [word, row]));
    this.described = table.words.map(() => undefined);
  }

  lookUp(form: string): Word {
    const row = this.rows.get(form) ?? this.rows.get(normalise(form));
    if (row === undefined) return describe(normalise(form), 0, 0, 0);
    const { words, clusters, usualTags, rivalTags } = this.table;
    return (this.described[row] ??= describe(words[row], clusters[row], usualTags[row], rivalTags[row]));
  }
}

export const wordAt = (words: Word[], index: number) => (index >= 0 && index < words.length ? words[index] : NO_WORD);
