import type { Row } from "../data/row.ts";
import { levels, words } from "../text/words.ts";
import { copiedEntity } from "./tokens.ts";

const spaced = (tokens: string[]): string => ` ${tokens.join(" ")} `;

/**
 * Tells whether a question names the answer or an intermediate entity. A label that lies within the subject's label or
 * a relation's last level does not count, since no question could avoid it.
 */
export function leakTest({ entities: [subject, ...hidden], relations }: Row): (tokens: string[]) => boolean {
  const given = [words(subject.label), ...relations.map((relation) => levels(relation).at(-1)!)].map(spaced);
  const secrets = hidden
    .map(({ label }) => words(label))
    .filter((label) => label.length > 0)
    .map(spaced)
    .filter((label) => !given.some((text) => text.includes(label)));
  return (tokens) => {
    if (tokens.some((token) => copiedEntity(token) > 0)) return true;
    const text = spaced(tokens.flatMap((token) => (token[0] === "<" ? [token] : words(token))));
    return secrets.some((label) => text.includes(label));
  };
}
