import { SUBJECT } from "../text/goldTypes.ts";

export { SUBJECT };

export const END = "<eos>";
export const UNKNOWN = "<unk>";
/** Prints the subject's description. */
export const DESCRIPTION = "<desc>";

/** The token that copies entity `index` of the path, for any but the subject. No word holds a space, so none clashes. */
export const otherEntity = (index: number): string => `<entity ${index}>`;

/** Which entity of the path a token copies, or -1 for a word. */
export function copiedEntity(token: string): number {
  if (token[0] !== "<") return -1;
  return token === SUBJECT ? 0 : Number(/^<entity (\d)>$/.exec(token)?.[1] ?? -1);
}
