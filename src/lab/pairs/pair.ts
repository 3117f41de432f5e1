import { UNKNOWN_LABEL, type Row } from "../../data/row.ts";
import { words } from "../../text/words.ts";

export { LIMITS } from "../../data/limits.ts";

/** Something to ask about: a subject and its relations. */
export interface Topic {
  /** One path to an answer. It has no question. */
  row: Row;
  answers: string[];
  /** Present if another entity has the subject's name. `description` is one that fits the subject alone. */
  namesake?: { description?: string };
}

/** Why a pair needs a second look. */
export const FLAGS = {
  leaksAnswer: { name: "leaks answer", meaning: "may give the answer away" },
  namesake: { name: "namesake", meaning: "may be about any of several subjects with one name" },
  repeated: { name: "repeated", meaning: "came out the same for other relations, which have other answers" },
};
export type Flag = keyof typeof FLAGS;

/** A question with its answers. */
export interface Pair extends Topic {
  question: string;
  alternatives: string[];
  flags: Flag[];
  /** True if a person wrote or approved the question. */
  reviewed: boolean;
}

const spaced = (text: string) => ` ${words(text).join(" ")} `;

/** Whether `question` holds the words of `text`, in a row. */
function says(question: string): (text: string) => boolean {
  const all = spaced(question);
  return (text) => {
    const wanted = spaced(text);
    return wanted === "  " ? text !== UNKNOWN_LABEL && question.includes(text) : all.includes(wanted);
  };
}

/** Any answer counts, also inside the subject's name: "Where did Joan of Kent live?" gives Kent away. */
export const namesAnAnswer = (question: string, { answers }: Topic): boolean => answers.some(says(question));

/** Whether `question` has the description that tells its subject from the namesakes. */
export const tellsApart = (question: string, { namesake }: Topic): boolean =>
  namesake?.description !== undefined && says(question)(namesake.description.replace(/^(?:an?|the) /, ""));
