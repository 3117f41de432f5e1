import { DESCRIPTION, UNKNOWN } from "./tokens.ts";
import { RESERVED } from "./vocabulary.ts";

export const UNKNOWN_WORD = RESERVED.indexOf(UNKNOWN);

export const bitsOf = (words: readonly string[]): number =>
  words.reduce((bits, word) => bits | (1 << RESERVED.indexOf(word)), 0);

/** What no softmax over V may write. */
export const NEVER_WRITTEN = bitsOf(["<pad>", DESCRIPTION]);

export const unmaskedCount = (columns: number, mask: number): number =>
  columns - mask.toString(2).replaceAll("0", "").length;

/** A word's column in V, or that of <unk> if it has none (-1) or is masked. */
export const writableColumn = (column: number, mask: number): number =>
  column < 0 || (column < UNKNOWN_WORD && (mask >> column) & 1) ? UNKNOWN_WORD : column;
