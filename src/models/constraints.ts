import type { Row } from "../data/row.ts";
import { FUNCTION_WORDS } from "../text/functionWords.ts";
import { levels } from "../text/words.ts";
import { copiedEntity, DESCRIPTION, END, SUBJECT, UNKNOWN } from "./tokens.ts";

/** The maximum number of tokens in a hypothesis, END included. */
export const MAX_STEPS = 30;

const CONNECTIVES = new Set([...FUNCTION_WORDS, "'s", ","]);

/** Returns how many consecutive copies of its last `blockLength` tokens `tokens` ends with. */
function countTrailingCopies(tokens: string[], blockLength: number): number {
  let start = tokens.length - blockLength;
  while (start > 0 && tokens[start - 1] === tokens[start - 1 + blockLength]) start--;
  return Math.floor((tokens.length - start) / blockLength);
}

/**
 * The tokens that may follow a prefix, for one row. A question may repeat as much as its path does: "the father of the
 * father of" is allowed for the path father, father, and is a loop for the path father. Every question names its subject
 * once, and ends within MAX_STEPS.
 */
export class Constraints {
  private readonly described: boolean;
  private readonly hopCount: number;
  /** Occurrences of each word in the names of the path's relations. */
  private readonly wordCounts = new Map<string, number>();
  /** The maximum number of consecutive copies of a phrase. */
  private readonly maxCopies: number;

  constructor({ relations }: Pick<Row, "relations">, described = false) {
    this.described = described;
    this.hopCount = relations.length;
    for (const word of relations.flatMap((relation) => levels(relation).at(-1)!)) {
      this.wordCounts.set(word, (this.wordCounts.get(word) ?? 0) + 1);
    }
    this.maxCopies = Math.max(1, ...[...this.wordCounts].map(([word, count]) => (CONNECTIVES.has(word) ? 1 : count)));
  }

  /** Returns the next token on the shortest path from `prefix` to a complete question. It is always allowed. */
  getClosingToken(prefix: string[]): string {
    if (!prefix.includes(SUBJECT)) return SUBJECT;
    return this.described && prefix.at(-1) === SUBJECT ? DESCRIPTION : END;
  }

  isAllowed(token: string, prefix: string[]): boolean {
    if (token === this.getClosingToken(prefix)) return true;
    if (token === UNKNOWN || token === END || token === DESCRIPTION) return false;
    if (this.described && prefix.at(-1) === SUBJECT) return false;
    if (token === "'s" && prefix.at(-1) === DESCRIPTION) return false;
    const closingLength = prefix.includes(SUBJECT) ? 1 : 2 + Number(this.described);
    if (prefix.length + closingLength >= MAX_STEPS) return false;
    return !prefix.includes(token) || (copiedEntity(token) < 0 && !this.isLoop([...prefix, token]));
  }

  /** Tells whether the last of `tokens` is one use too many of its word, or ends one copy too many of a phrase. */
  private isLoop(tokens: string[]): boolean {
    const token = tokens.at(-1)!;
    const pathCount = this.wordCounts.get(token) ?? 0;
    // "What country is the country of origin" uses a word once more than its path does.
    const maxCount = CONNECTIVES.has(token)
      ? pathCount + 2 * this.hopCount + 2
      : Math.max(pathCount, this.hopCount) + 1;
    if (tokens.filter((other) => other === token).length > maxCount) return true;
    for (let blockLength = 1; 2 * blockLength <= tokens.length; blockLength++) {
      if (countTrailingCopies(tokens, blockLength) > this.maxCopies) return true;
    }
    return false;
  }
}
