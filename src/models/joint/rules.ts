import type { Row } from "../../data/row.ts";
import { levels } from "../../text/words.ts";
import { typeOfObject, wordingOf } from "../centre/lexicon.ts";
import { SUBJECT } from "../tokens.ts";

const QUESTION_WORDS = new Map([
  ["person", "who"],
  ["place", "where"],
  ["time", "when"],
]);

/** `WH is the NOUN of ... the NOUN of <subj>`. A relation that has no noun is said as a verb. */
export function grammarRule({ entities, relations }: Row): string[] {
  const wordings = relations.map(wordingOf);
  const last = wordings.pop()!;
  const asked = wordings.reduce(
    (inner, { noun, verb }) => (noun ? `the ${noun} of ${inner}` : `the thing that ${inner} ${verb}`),
    SUBJECT,
  );
  const word = QUESTION_WORDS.get(typeOfObject(entities.at(-1)!, relations.at(-1)!)) ?? "what";
  return (last.noun ? `${word} is the ${last.noun} of ${asked}` : `${asked} ${last.verb} ${word}`).split(" ");
}

/** PathQuestion's own pattern, `what is the R3 of R2 of <subj> 's R1`; for one hop, `what is the R of <subj>`. */
export function oneLineRule({ relations }: Row): string[] {
  const names = relations.map((relation) => levels(relation).at(-1)!);
  const possessed = names.length > 1 ? ["'s", ...names.shift()!] : [];
  return ["what", "is", "the", ...names.reverse().flatMap((name) => [...name, "of"]), SUBJECT, ...possessed];
}
