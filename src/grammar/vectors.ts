import { packWords, readArchive, signed, unpackWords, unsigned, writeArchive } from "./archive.ts";

export const VECTORS_FILE = "models/vectors.bin";

/** A vector of unit length. */
export type WordVector = Float64Array;

/** The direction of `values`; none if they are all 0. */
export function unitVector(values: ArrayLike<number>): WordVector | undefined {
  const vector = new Float64Array(values);
  const length = Math.sqrt(cosine(vector, vector));
  return length > 0 ? vector.map((value) => value / length) : undefined;
}

export function cosine(a: WordVector, b: WordVector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** Frozen word vectors. Only directions are kept, so each row fills the range of its 8 bits. */
export class WordVectors {
  readonly words: string[];
  readonly table: Int8Array;
  readonly dimensions: number;
  private readonly rows: Map<string, number>;
  private readonly unpacked = new Map<string, WordVector | undefined>();

  constructor(words: string[], table: Int8Array) {
    this.words = words;
    this.table = table;
    this.dimensions = table.length / words.length;
    this.rows = new Map(words.map((word, row) => [word, row]));
  }

  vector(word: string): WordVector | undefined {
    const known = this.unpacked.get(word);
    if (known) return known;
    const row = this.rows.get(word);
    if (row === undefined) return undefined;
    const vector = unitVector(this.table.subarray(row * this.dimensions, (row + 1) * this.dimensions));
    this.unpacked.set(word, vector);
    return vector;
  }
}

export const writeVectors = ({ words, table }: WordVectors) =>
  writeArchive({ words: packWords(words), table: unsigned(table) });

export function readVectors(bytes: Uint8Array): WordVectors {
  const { words, table } = readArchive(bytes);
  return new WordVectors(unpackWords(words), signed(table));
}
