export const TOKENISATIONS = ["atomic", "split", "wordpunct", "words"] as const;
export type Tokenisation = (typeof TOKENISATIONS)[number];

const TOKEN: Record<Tokenisation, RegExp> = {
  atomic: /\S+/g,
  split: /[^\s_]+/g,
  wordpunct: /[\p{L}\p{N}]+|[^\p{L}\p{N}\s_]+/gu,
  words: /[\p{L}\p{N}]+/gu,
};

/** The lower-cased tokens that a metric compares. All but `atomic` read an underscore as a space. */
export function tokenise(text: string, tokenisation: Tokenisation): string[] {
  return text.normalize().toLowerCase().match(TOKEN[tokenisation]) ?? [];
}
