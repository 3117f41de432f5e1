// "'s", "," and "?" stand alone. A comma inside a number does not.
const OWN_TOKEN = /['’] ?s(?=[\s_,?]|$)|(?<!\d),|,(?!\d)|\?/gi;
const TOKEN = /[^\s_]+/g;

/** Puts spaces around "'s", "," and "?", which is what printing takes away. */
export function setApart(text: string): string {
  return text.replace(OWN_TOKEN, (token) => (token.length === 1 ? ` ${token} ` : " 's "));
}

/** The tokens of a label or a question, in their own case and with every question mark. */
export function casedTokens(text: string): string[] {
  return setApart(text.normalize()).match(TOKEN) ?? [];
}

/** A question without the mark that ends it: question marks, or the full stop of "Name a film." */
export function withoutEndMark(question: string): string {
  let end = question.length;
  while (end > 0 && /[\s?]/.test(question[end - 1])) end--;
  if (question[end - 1] === "." && !question.includes("?", end)) end--;
  return question.slice(0, end);
}

/** The tokens that a model reads and writes: lower-cased, without the final "?". */
export function questionTokens(text: string): string[] {
  return casedTokens(withoutEndMark(text).toLowerCase());
}
