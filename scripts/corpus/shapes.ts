import { articleFor } from "../../src/text/article.ts";
import * as frames from "./frames.ts";
import { KINDS } from "./kinds.ts";
import { spaced } from "./notation.ts";
import type { Naming, Wording } from "./relation.ts";
import { participle, past, thirdPerson } from "./verbForms.ts";

/** The namings of a lexicon entry. `implied` says that the relation has one kind of answer, which a question may name. */
export type Shape = (entry: string, implied: boolean) => Naming[];

const PREPOSITIONS = new Set(
  spaced(`of in on at to for with from by into onto as about against over under through upon within near after before
  across along around between behind beside above below inside outside during toward towards via among beneath`),
);
const LOCATIVE = new Set(["in", "at"]);
const TEMPORAL = new Set(["in", "on", "at"]);
const DURING = "during what period";
/** Kinds that a model can tell from a name alone. */
const RECOGNISABLE_KINDS = new Set(["country", "city", "team"]);
const TENSES = { is: { be: "is", do: "does", has: "has" }, was: { be: "was", do: "did", has: "had" } };
type Tense = keyof typeof TENSES;

function splitPreposition(text: string): { stem: string; prep?: string } {
  const words = spaced(text);
  return PREPOSITIONS.has(words.at(-1)!) ? { stem: words.slice(0, -1).join(" "), prep: words.at(-1) } : { stem: text };
}

function answerSlots(kindName: string, implied: boolean): frames.Slots {
  const { asks, noun, general } = KINDS[kindName];
  const recognisable = RECOGNISABLE_KINDS.has(kindName);
  const wh = asks === "who" ? "who" : "what";
  return {
    wh,
    ask: recognisable ? `which ${noun}` : wh,
    whom: wh === "who" ? "whom" : "what",
    head: implied || recognisable ? noun : general,
    sort: implied && noun !== "thing" ? noun : undefined,
    time: kindName === "year" ? "in what year" : "on what date",
    much: asks === "how many" ? "how many" : "how much",
    amount: asks === "how many" ? "number" : "amount",
  };
}

function naming(name: string, weight: number, implied: boolean, word: Worder): Naming {
  return { name, weight, wording: (kind) => word(kind, answerSlots(kind, implied)) };
}
type Worder = (kind: string, answer: frames.Slots) => Wording;

/** "Where" swallows "in" and "at", and keeps "from" and "to". A country or city may follow any "to": "similar to". */
function placeSlots(kind: string, prep = ""): frames.Slots | undefined {
  const { isPlace, general } = KINDS[kind];
  if (!isPlace && !(prep === "at" && general === "company")) return undefined;
  if (LOCATIVE.has(prep)) return { kept: "", where: "where" };
  return prep === "from" || (prep === "to" && !RECOGNISABLE_KINDS.has(kind)) ? { kept: prep } : undefined;
}

function nounWorder(frame: frames.Frame, r: string): Worder {
  return (kind, answer) => {
    const { asks, isValue } = KINDS[kind];
    const slots = { ...answer, r, a: articleFor(r), [asks === "who" ? "named" : "unnamed"]: r };
    if (isValue || r.endsWith(answer.head!)) slots.sort = undefined;
    return (asks === "when" && !r.includes("year") ? frames.DATED : frame)(slots);
  };
}

function nounShape(frame: frames.Frame, withHas = frame): Shape {
  return (r, implied) => [
    naming(r, 10, implied, nounWorder(frame, r)),
    naming(`has ${r}`, 2.5, implied, nounWorder(withHas, r)),
    naming(`has ${articleFor(r)} ${r}`, 0.2, implied, nounWorder(withHas, r)),
    naming(`${r} is`, 0.2, implied, nounWorder(frame, r)),
  ];
}

const noun = nounShape(frames.NOUN);

const measure: Shape = (r, implied) => [
  ...noun(r, implied),
  naming(`has ${articleFor(r)} ${r} of`, 0.5, implied, nounWorder(frames.NOUN, r)),
];

const plural: Shape = (r, implied) => {
  const word: Worder = (kind, answer) =>
    (KINDS[kind].asks === "how many" ? frames.COUNTED : frames.PLURAL)({ ...answer, r });
  return [naming(r, 6, implied, word), naming(`has ${r}`, 1, implied, word)];
};

const counted: Shape = (r, implied) =>
  Object.entries({ [`number of ${r}`]: 8, [r]: 4, [`num ${r}`]: 1, [`total ${r}`]: 1, [`has ${r}`]: 0.5 }).map(
    ([name, weight]) => naming(name, weight, implied, () => frames.COUNTED({ r })),
  );

const dated: Shape = (event, implied) =>
  [`${event} date`, `date of ${event}`, `${event} year`, `year of ${event}`].map((r, i) =>
    naming(r, [5, 2, 2, 1][i], implied, (_, answer) => nounWorder(frames.NOUN, r)("date", answer)),
  );

const sited: Shape = (event, implied) =>
  [`${event} place`, `place of ${event}`, `${event} location`, `${event} site`].map((r) =>
    naming(r, 1, implied, () => frames.SITED({ r })),
  );

/** "capital of", "treatment for". The article is the one to use where the relation has none. */
function nounOf(usual: (r: string) => string): Shape {
  return (r, implied) => {
    const { stem, prep } = splitPreposition(r);
    const named = (name: string, weight: number, a: string, tense: Tense): Naming =>
      naming(name, weight, implied, (kind, answer) => {
        const slots = { ...answer, ...TENSES[tense], r, a, stem, prep };
        const place = placeSlots(kind, prep);
        if (place) return frames.STATE_WHERE({ ...slots, ...place, stem: `${a} ${stem}` });
        return frames.NOUN_OF({ ...slots, owned: prep === "of" && answer.wh === "what" ? stem : undefined });
      });
    return [
      named(r, 10, usual(r), "is"),
      named(`is ${r}`, 3, usual(r), "is"),
      named(`is the ${r}`, 1, "the", "is"),
      named(`is ${articleFor(r)} ${r}`, 1, articleFor(r), "is"),
      named(`was ${r}`, 0.4, usual(r), "was"),
    ];
  };
}

const VERB_PHRASE = /^((?:(?:\w{4,}(?<!p)ly|first|last|often|also|only) )?)(\S+) ?(.*)$/;

/** The tenses of "inhibit", "depend on" or "directly regulate", with `object` after them if there is one. */
function conjugated(entry: string, implied: boolean, weights: number[], object?: string): Naming[] {
  const [, adverb, verb, written] = VERB_PHRASE.exec(entry)!;
  const [rest, clipped] = [written.replace(/[()]/g, ""), written.replace(/\(\w+\) /, "")];
  const { stem, prep } = splitPreposition(rest);
  const named = (form: string, weight: number, tense: Tense, tail = clipped): Naming =>
    naming(`${adverb}${form} ${tail} ${object ?? ""}`, weight, implied, (kind, answer) => {
      const { asks, isValue } = KINDS[kind];
      const finite = adverb + (tense === "is" ? thirdPerson(verb) : past(verb));
      const pp = rest ? undefined : adverb + participle(verb);
      const slots = { ...answer, ...TENSES[tense], v: adverb + verb, finite, pp, rest, stem, prep, object };
      if (object) return frames.ACTIVE_OBJECT(slots);
      if (prep === "during") return frames.ACTIVE_WHEN({ ...slots, time: DURING });
      if (asks === "when") return frames.ACTIVE_WHEN(slots);
      if (isValue && asks !== "what") return frames.ACTIVE_AMOUNT(slots);
      const place = placeSlots(kind, prep);
      return place ? frames.ACTIVE_WHERE({ ...slots, ...place }) : frames.ACTIVE(slots);
    });
  return [
    named(thirdPerson(verb), weights[0], "is"),
    named(past(verb), weights[1], "was"),
    named(verb, weights[2], "is"),
    ...(rest === clipped
      ? []
      : [named(thirdPerson(verb), weights[0] / 3, "is", rest), named(past(verb), weights[1] / 3, "was", rest)]),
  ];
}

function auxiliary(aux: string, r: string, weight: number, implied: boolean): Naming {
  return naming(`${aux} ${r}`, weight, implied, (_, answer) => frames.AUXILIARY({ ...answer, aux, r }));
}

const transitive: Shape = (verb, implied) => [
  ...conjugated(verb, implied, [10, 6, 1.5]),
  auxiliary("can", verb, 0.3, implied),
  auxiliary("may", verb, 0.2, implied),
  auxiliary("has", participle(verb), 0.4, implied),
];

function withObject(entry: string): [string, string] {
  const at = entry.lastIndexOf(" ");
  return [entry.slice(0, at), entry.slice(at + 1)];
}

/** Namings with no auxiliary, which take the usual tense, and with each auxiliary. */
function tensed(r: string, usual: Tense, implied: boolean, word: (tense: Tense) => Worder): Naming[] {
  const other = usual === "is" ? "was" : "is";
  return [
    naming(r, 10, implied, word(usual)),
    naming(`${usual} ${r}`, 3, implied, word(usual)),
    naming(`${other} ${r}`, 0.5, implied, word(other)),
  ];
}

function passive(usual: Tense): Shape {
  return (verb, implied) => {
    const r = participle(verb);
    return tensed(`${r} by`, usual, implied, (tense) => (kind, answer) => {
      // A model cannot turn "written" into "wrote" by copying.
      const finite = tense === "is" ? thirdPerson(verb) : past(verb) === r ? r : undefined;
      const agent = KINDS[kind].general === "company" && { wh: "who", whom: "whom" };
      return frames.PASSIVE({ ...answer, ...agent, be: tense, r, finite });
    });
  };
}

function state(usual: Tense): Shape {
  return (r, implied) =>
    tensed(r, usual, implied, (be) => (kind, answer) => {
      const { stem, prep } = splitPreposition(r);
      const slots = { ...answer, be, r, stem, prep };
      if (prep === "during") return frames.STATE_WHEN({ ...slots, time: DURING });
      if (KINDS[kind].asks === "when" && (!prep || TEMPORAL.has(prep))) return frames.STATE_WHEN(slots);
      const place = placeSlots(kind, prep);
      return place ? frames.STATE_WHERE({ ...slots, ...place }) : frames.STATE(slots);
    });
}

const stateObject: Shape = (entry, implied) => {
  const [r, object] = withObject(entry);
  return tensed(entry, "is", implied, (be) => () => frames.STATE_OBJECT({ be, r, object, ...splitPreposition(r) }));
};

/** "ratify" gives "ratified", "ratified in", "date ratified" and so on, all answered by a time. */
const happened: Shape = (verb, implied) => {
  const [, adverb, plain] = VERB_PHRASE.exec(verb)!;
  const stem = adverb + participle(plain);
  const names = { [stem]: 4, [`${stem} in`]: 4, [`${stem} on`]: 2, [`was ${stem} in`]: 1, [`was ${stem} on`]: 0.5 };
  return Object.entries({ ...names, [`date ${stem}`]: 1, [`year ${stem}`]: 1, [`${stem} date`]: 0.5 }).map(
    ([name, weight]) => naming(name, weight, implied, (_, answer) => frames.STATE_WHEN({ ...answer, be: "was", stem })),
  );
};

export const SHAPES: Record<string, Shape> = {
  noun,
  attribute: nounShape(frames.NOUN, frames.POSSESSED),
  oneOfMany: nounShape(frames.ONE_OF_MANY),
  measure,
  plural,
  counted,
  dated,
  sited,
  theNounOf: nounOf(() => "the"),
  aNounOf: nounOf(articleFor),
  transitive,
  verb: (entry, implied) => conjugated(entry, implied, [10, 4, 1]),
  pastVerb: (entry, implied) => conjugated(entry, implied, [2, 10, 0.3]),
  verbObject: (entry, implied) => conjugated(withObject(entry)[0], implied, [10, 3, 0.5], withObject(entry)[1]),
  isDoneBy: passive("is"),
  wasDoneBy: passive("was"),
  is: state("is"),
  was: state("was"),
  isObject: stateObject,
  happened,
  credit: (r, implied) => [naming(`${r} by`, 1, implied, (_, answer) => frames.CREDIT({ ...answer, r }))],
  since: (r, implied) => [naming(`${r.replace(/^an? /, "")} since`, 1, implied, () => frames.SINCE({ r }))],
};
