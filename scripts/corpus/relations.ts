import { KINDS, kindsOf } from "./kinds.ts";
import { LIFE_IDIOMS } from "./lexicon/lifeIdioms.ts";
import { NOUN_LISTS } from "./lexicon/nouns.ts";
import { STATE_LISTS } from "./lexicon/states.ts";
import { TYPED_RELATIONS } from "./lexicon/typedRelations.ts";
import { VERB_LISTS } from "./lexicon/verbs.ts";
import { WIKIDATA_IDIOMS } from "./lexicon/wikidataIdioms.ts";
import { WORLD_IDIOMS } from "./lexicon/worldIdioms.ts";
import { items, parts, table } from "./notation.ts";
import type { Relation } from "./relation.ts";
import { SHAPES } from "./shapes.ts";

function signature(text: string): Pick<Relation, "from" | "to"> {
  const [from, to] = text.split(">").map(kindsOf);
  return { from, to };
}

function idiom([names, kinds, questions, phrases = ""]: string[]): Relation {
  const wording = { questions: parts(questions, ";"), phrases: parts(phrases, ";") };
  const namings = items(names).map((name, i) => ({ name, weight: i === 0 ? 2 : 1, wording: () => wording }));
  return { ...signature(kinds), namings };
}

function regular(shape: string, entry: string, { from, to }: Pick<Relation, "from" | "to">): Relation {
  const implied = new Set(to.map((kind) => KINDS[kind].noun)).size === 1;
  return { from, to, namings: SHAPES[shape](entry, implied) };
}

const INVERSE_SHAPES: Record<string, string> = { noun: "theNounOf", attribute: "theNounOf", oneOfMany: "aNounOf" };

/** Each line is "shapes | subjects > answers | entries". A shape that starts with "<" runs from answer to subject. */
function regulars(text: string): Relation[] {
  return table(text).flatMap(([shapes, kinds, entries]) => {
    const forward = signature(kinds);
    const backward = { from: forward.to.filter((kind) => !KINDS[kind].isValue), to: forward.from };
    return items(entries).flatMap((entry) =>
      items(shapes).flatMap((shape) => {
        if (shape === "<of") {
          return entry.includes(" of ") ? [] : regular(INVERSE_SHAPES[items(shapes)[0]], `${entry} of`, backward);
        }
        return shape[0] === "<" ? regular(shape.slice(1), entry, backward) : regular(shape, entry, forward);
      }),
    );
  });
}

/** Relations that have questions of their own. */
export const IDIOMS: Relation[] = table(LIFE_IDIOMS + WORLD_IDIOMS + WIKIDATA_IDIOMS).map(idiom);

const idiomatic = new Set(IDIOMS.flatMap(({ namings, to }) => namings.flatMap(({ name }) => senses(name, to))));

/** "founded" asks one thing of a year and another of a firm. */
function senses(name: string, to: string[]): string[] {
  return to.map((kind) => `${name.trim()} ${KINDS[kind].asks} ${KINDS[kind].isPlace}`);
}

/** A regular frame gives way where an idiom has the same name and sense. */
function withoutIdioms(relations: Relation[]): Relation[] {
  return relations
    .map((relation) => {
      const isTaken = (name: string): boolean => senses(name, relation.to).every((sense) => idiomatic.has(sense));
      return { ...relation, namings: relation.namings.filter(({ name }) => !isTaken(name)) };
    })
    .filter(({ namings }) => namings.length > 0);
}

/** Common relations with regular questions, between the kinds that they really join. */
export const TYPED: Relation[] = withoutIdioms(regulars(TYPED_RELATIONS));

/** Many words in each shape, between entities of almost any kind. They teach the shapes themselves. */
export const OPEN: Relation[] = withoutIdioms(regulars(NOUN_LISTS + VERB_LISTS + STATE_LISTS));
