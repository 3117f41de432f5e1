// Apart from grammar.ts, so that the page's main thread does not load the parser.
import { leadingMatches, type TreeMatch } from "../grammar/attribution.ts";
import type { Token } from "../grammar/token.ts";
import { SUBJECT } from "../text/goldTypes.ts";
import type { ComparedToken } from "./grammar.ts";

/** What a picture of a match needs: both trees with the subject's name put back, and the links worth drawing. */
export function drawnMatch(match: TreeMatch, subject: string) {
  const named = (token: Token): ComparedToken => {
    const isSubject = token.form === SUBJECT;
    return { ...token, form: (isSubject && subject) || token.form, isSubject };
  };
  return { a: match.a.map(named), b: match.b.map(named), ...leadingMatches(match.matches) };
}
