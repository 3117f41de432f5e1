import { parts } from "./notation.ts";
import type { Wording } from "./relation.ts";

export type Slots = Record<string, string | undefined>;
export type Frame = (slots: Slots) => Wording;

const SLOT = /\{(\w+)\}/g;

/** A template is left out if one of its slots has no value. */
function filled(templates: string, slots: Slots): string[] {
  const texts = parts(templates, /[;\n]/)
    .filter((template) => [...template.matchAll(SLOT)].every(([, slot]) => slots[slot] !== undefined))
    .map((template) => template.replace(SLOT, (_, slot) => slots[slot]!).replace(/ +/g, " "));
  return [...new Set(texts.map((text) => text.trim()))];
}

function frame(questions: string, phrases = ""): Frame {
  return (slots) => ({ questions: filled(questions, slots), phrases: filled(phrases, slots) });
}

/*
 * Slots. r: the relation's words. wh: who or what. ask: wh, or "which country". whom: whom or what. head: a noun for
 * the answer. sort: that noun, if the relation implies it. v: a plain verb. finite: that verb in its tense. pp: its
 * participle. rest: the words after it. stem: the words before the preposition prep. object: a noun in the relation.
 */

export const NOUN = frame(
  `{wh} is the {r} of S; {wh} is S's {r}; what is the name of the {named} of S; which {sort} is the {r} of S
  what {unnamed} does S have; {wh} is listed as the {r} of S; {wh} is known as the {named} of S
  {wh} is given as the {r} of S; the {r} of S is {wh}`,
  "the {r} of S",
);

export const ONE_OF_MANY = frame(
  `{wh} is {a} {r} of S; what {unnamed} does S have; {wh} is one {r} of S; which {r} does S have
  what is the name of {a} {named} of S; {wh} is listed as {a} {r} of S`,
  "the {r} of S",
);

export const POSSESSED = frame(
  "what {r} does S have; what is the {r} of S; which {r} does S have; what is S's {r}; what is one {r} of S",
  "the {r} of S",
);

export const PLURAL = frame(
  `{wh} are the {r} of S; {wh} is one of the {r} of S; which {r} does S have; {wh} are S's {r}
  {wh} is among the {r} of S`,
  "one of the {r} of S",
);

export const COUNTED = frame(
  `how many {r} does S have; what is the number of {r} of S; S has how many {r}; what number of {r} does S have
  what is the total number of {r} of S`,
);

export const DATED = frame(
  `when is the {r} of S; what is the {r} of S; when was the {r} of S; what is S's {r}; what was the {r} of S`,
);

export const SITED = frame(
  `where is the {r} of S; what is the {r} of S; where is S's {r}; which place is the {r} of S; what is S's {r}`,
  "the {r} of S",
);

export const CREDIT = frame(
  `who is the {r} of S by; who is responsible for the {r} of S; by whom is the {r} of S
  who is credited with the {r} of S; who is behind the {r} of S`,
  "the {head} behind the {r} of S",
);

export const SINCE = frame(
  `since when has S been {r}; how long has S been {r}; since what time has S been {r}; for how long has S been {r}
  S has been {r} since when`,
);

export const NOUN_OF = frame(
  `{ask} {be} S {a} {r}; {prep} {whom} {be} S {a} {stem}; which {sort} {be} S {a} {r}; {wh} {has} S as its {owned}
  {wh} is it that S {be} {a} {r}; {wh} is S known to be {a} {r}; S {be} {a} {r} {wh}`,
  "the {head} that S {be} {a} {r}",
);

export const ACTIVE = frame(
  `{ask} {do} S {v} {rest}; which {sort} {do} S {v} {rest}; {prep} {whom} {do} S {v} {stem}; {wh} {be} {pp} by S
  {wh} {be} it that S {finite} {rest}; {wh} is one {head} that S {finite} {rest}
  what is the name of the {head} that S {finite} {rest}; S {finite} {rest} {wh}`,
  "the {head} that S {finite} {rest}; the {head} {pp} by S",
);

export const ACTIVE_WHERE = frame(
  `where {do} S {v} {stem} {kept}; {prep} which {head} {do} S {v} {stem}; which {head} {do} S {v} {rest}
  where {be} it that S {finite} {stem} {kept}; {prep} what {head} {do} S {v} {stem}`,
  "the {head} {where} S {finite} {stem}; the {head} that S {finite} {rest}",
);

export const ACTIVE_WHEN = frame(
  `when {do} S {v} {stem}; {time} {do} S {v} {stem}; when {be} it that S {finite} {stem}; S {finite} {stem} when
  when exactly {do} S {v} {stem}`,
);

export const ACTIVE_AMOUNT = frame(
  `{much} {do} S {v} {rest}; what {amount} {do} S {v} {rest}; S {finite} {rest} {much}
  {much} {be} it that S {finite} {rest}; exactly {much} {do} S {v} {rest}`,
);

export const ACTIVE_OBJECT = frame(
  `what {object} {do} S {v} {rest}; which {object} {do} S {v} {rest}; what {be} the {object} that S {finite} {rest}
  S {finite} {rest} which {object}; what is the name of the {object} that S {finite} {rest}`,
  "the {object} that S {finite} {rest}",
);

/** After an auxiliary that the relation itself holds: "can treat", "has won". */
export const AUXILIARY = frame(
  `{ask} {aux} S {r}; {wh} is it that S {aux} {r}; S {aux} {r} {wh}; {wh} is one {head} that S {aux} {r}
  what is the name of the {head} that S {aux} {r}`,
  "the {head} that S {aux} {r}",
);

export const PASSIVE = frame(
  `{wh} {be} S {r} by; {wh} {finite} S; by {whom} {be} S {r}; which {sort} {be} S {r} by
  {wh} {be} it that S {be} {r} by; what is the name of the {head} that S {be} {r} by; S {be} {r} by {whom}`,
  "the {head} that {finite} S; the {head} that S {be} {r} by",
);

export const STATE = frame(
  `{ask} {be} S {r}; which {sort} {be} S {r}; {prep} {whom} {be} S {stem}; {wh} {be} it that S {be} {r}
  {wh} is one {head} that S {be} {r}; what is the name of the {head} that S {be} {r}; S {be} {r} {wh}`,
  "the {head} that S {be} {r}",
);

export const STATE_WHERE = frame(
  `where {be} S {stem} {kept}; {prep} which {head} {be} S {stem}; which {head} {be} S {stem} {prep}
  {prep} what {head} {be} S {stem}; where {be} it that S {be} {stem} {kept}`,
  "the {head} {where} S {be} {stem}; the {head} that S {be} {stem} {prep}",
);

export const STATE_WHEN = frame(
  `when {be} S {stem}; {time} {be} S {stem}; when {be} it that S {be} {stem}; S {be} {stem} when
  when exactly {be} S {stem}`,
);

export const STATE_OBJECT = frame(
  `what {object} {be} S {r}; which {object} {be} S {r}; {prep} which {object} {be} S {stem}
  S {be} {r} which {object}; what is the {object} that S {be} {r}`,
  "the {object} that S {be} {r}",
);
