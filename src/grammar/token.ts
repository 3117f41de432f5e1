import { InputError } from "../errors.ts";

/** One word of a dependency tree, as in Universal Dependencies. `head` counts from 1; 0 marks the single root. */
export interface Token {
  form: string;
  upos: string;
  head: number;
  deprel: string;
}

/** A relation without its subtype: `nmod:poss` gives `nmod`. */
export function mainRelation(deprel: string): string {
  const colon = deprel.indexOf(":");
  return colon < 0 ? deprel : deprel.slice(0, colon);
}

/** The longest sentence that is parsed or compared. */
export const MAX_TOKENS = 200;

/** `what` names the sentence in the message: "The first question", "Line 3 of a.txt". */
export function checkLength(tokens: readonly unknown[], what: string): void {
  if (tokens.length === 0) throw new InputError(`${what} is empty. Give it at least one word.`);
  if (tokens.length > MAX_TOKENS) {
    throw new InputError(`${what} has more than the limit of ${MAX_TOKENS} tokens. Shorten it, or split it in two.`);
  }
}
