import { isDate, isLiteral, isNumber } from "../../data/knowledgeBaseLiterals.ts";
import type { Entity } from "../../data/row.ts";
import { levels } from "../../text/words.ts";
import { LEXICON_ENTRIES, type LexiconEntry } from "./lexiconEntries.ts";
import * as lists from "./wordLists.ts";

/** A relation in words. */
export interface Wording extends Pick<LexiconEntry, "verbOfPerson" | "same" | "subjectType" | "objectType"> {
  /** Its last level's words. */
  name: string;
  /** Absent for a verb with no known noun, such as "flows through". */
  noun?: string;
  /** Said of the subject, and followed by the object: "was born in", "has the capital". */
  verb: string;
  /** True for "written by", and false for "author". */
  typedAsVerb: boolean;
}

const ENTRY_BY_NAME = new Map(LEXICON_ENTRIES.flatMap((entry) => entry.names.map((name) => [name, entry] as const)));
const YEAR = /^(?:1\d|20)\d\d$/;
/** A longer domain describes a type, and does not name it. */
const MOST_WORDS_IN_A_TYPE = 3;

export const isParticiple = (word: string) => /^.{2,}[^e]ed$/.test(word) || lists.IRREGULAR_PARTICIPLES.has(word);

/** The verb phrase of a relation that is typed as a verb, or undefined for a noun. */
function verbOf(name: string[]): string | undefined {
  const [first] = name;
  const last = name[name.length - 1];
  const text = name.join(" ");
  const endsInPreposition = lists.PREPOSITIONS.has(last);
  if (lists.AUXILIARIES.has(first) || lists.PRESENT_VERBS.has(first)) return text;
  if (lists.ACTIVE_PAST.has(first) && last !== "by") return text;
  if (!endsInPreposition) return name.length === 1 && isParticiple(first) ? text : undefined;
  if (name.some(isParticiple))
    return `${name.some((word) => lists.STATE_PARTICIPLES.has(word)) ? "is" : "was"} ${text}`;
  if (/^[a-z]*[^s]s$/.test(first)) return text;
  if (last !== "of" || first === "part") return `is ${text}`;
  return `is ${lists.ONE_OF_MANY.has(first) ? "a" : "the"} ${text}`;
}

/** The type that a noun phrase names, if it is one of those with a question word of their own. */
function broadType(noun: string[]): string | undefined {
  const end = noun.findIndex((word, i) => i > 0 && lists.PREPOSITIONS.has(word));
  const head = noun[(end < 0 ? noun.length : end) - 1];
  if (lists.PERSON_NOUNS.has(head) || noun.includes("sapiens")) return "person";
  if (lists.PLACE_NOUNS.has(head)) return "place";
  if (lists.TIME_WORDS.has(head)) return "time";
}

export function wordingOf(relation: string): Wording {
  const level = levels(relation).at(-1)!;
  const name = level.join(" ");
  const bare = ENTRY_BY_NAME.has(name) ? name : name.replace(/^(?:has|is|was) (?:an? |the )?/, "");
  const entry = ENTRY_BY_NAME.get(bare);
  if (entry) {
    const { noun = bare, objectType = noun } = entry;
    const typedAsVerb = verbOf(bare.split(" ")) !== undefined;
    return { ...entry, name, noun, typedAsVerb, objectType };
  }
  const noun = name.startsWith("has ") && !isParticiple(level[1]) ? bare : name;
  const verb = verbOf(noun.split(" "));
  if (verb) {
    const subjectType = lists.PERSON_VERBS.has(verb.split(" ")[0]) ? "person" : undefined;
    return { name, verb, typedAsVerb: true, subjectType };
  }
  return { name, noun, verb: `has the ${noun}`, typedAsVerb: false, objectType: broadType(noun.split(" ")) ?? noun };
}

/** What a relation's object is to its subject: "place of birth", or "author" for "written by". */
export function nounOf(relation: string): string {
  const { noun, name } = wordingOf(relation);
  return noun ?? name;
}

/** The type that a domain names: "person" for "human", and otherwise its own words. */
export function typeOfDomain(domain: string | undefined): string | undefined {
  const name = domain ? levels(domain).at(-1)! : [];
  if (broadType(name) === "person") return "person";
  return name.length > 0 && name.length <= MOST_WORDS_IN_A_TYPE ? name.join(" ") : undefined;
}

/** Whether a relation's object is a date or a year. */
export function isTime(object: Entity, relation: string): boolean {
  if (!isLiteral(object)) return false;
  const name = levels(relation).at(-1)!;
  if (isDate(object.label) || wordingOf(relation).objectType === "time") return true;
  return YEAR.test(object.label) && !name.some((word) => lists.AMOUNT_WORDS.has(word));
}

/** An answer's type, without a graph: "person", "place", "time", "number", or other words such as "country". */
export function typeOfObject(entity: Entity, relation: string): string {
  if (isTime(entity, relation)) return "time";
  if (isLiteral(entity) && isNumber(entity.label)) return "number";
  const { objectType, name } = wordingOf(relation);
  const domain = typeOfDomain(entity.domain);
  if (!domain) return objectType ?? name;
  // A country is asked for with "where" as a place of birth, and with "what" as a nationality.
  return broadType(domain.split(" ")) ?? (objectType === "place" ? objectType : domain);
}
