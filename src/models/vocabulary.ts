import { type Entity, UNKNOWN_LABEL } from "../data/row.ts";
import { memoised } from "../memoised.ts";
import { INTERROGATIVES } from "../text/goldTypes.ts";
import { morphology, type WordClasses } from "../text/morphology.ts";
import { type Casing, learnCasing } from "../text/printing.ts";
import type { Tokenisation } from "../text/tokenisations.ts";
import { levels, words } from "../text/words.ts";
import type { GoldRow } from "./gold.ts";
import { DESCRIPTION, END, SUBJECT, UNKNOWN } from "./tokens.ts";

export interface Vocabulary {
  /** V_in. The first `outputs` of them are V. */
  words: string[];
  outputs: number;
  /** Entities that have a vector of their own. */
  ids: string[];
  casing: Casing;
  /** How its training data is scored, and so how consensus compares questions. */
  tokenisation: Tokenisation;
  /** With these, the model also reads the shapes of words and labels, and copies relation words in other forms. */
  wordClasses?: WordClasses;
}

/** The shipped model and its descendants, whose questions are meant for readers and not for a score. */
export const writesForPeople = ({ wordClasses }: Vocabulary): boolean => wordClasses !== undefined;

/** Every vocabulary starts with these, so that a bit mask can cover them. */
export const RESERVED = ["<pad>", SUBJECT, DESCRIPTION, END, ...INTERROGATIVES, UNKNOWN];

export const MAX_TEXT_WORDS = 20;
const LEAST_ID_ROWS = 5;

/** How often a word must occur. Rare words of a large data set would only fill the file. */
function leastCounts(rows: number): { question: number; input: number } {
  if (rows < 5000) return { question: 1, input: 3 };
  return rows < 100_000 ? { question: 2, input: 3 } : { question: 4, input: Math.max(8, Math.round(rows / 24_000)) };
}

export function textWords(text: string): string[] {
  const all = words(text);
  return all.length > MAX_TEXT_WORDS ? all.slice(0, MAX_TEXT_WORDS) : all;
}

export const entityKey = ({ id, label }: Entity): string => id ?? label.toLowerCase();

/** Counts one key, once a row. */
class Tally {
  rows = 0;
  private lastRow = -1;

  add(row: number): void {
    if (this.lastRow !== row) this.rows++;
    this.lastRow = row;
  }
}

class RowCounts {
  private readonly tallies = new Map<string, Tally>();

  of(key: string): Tally {
    let tally = this.tallies.get(key);
    if (!tally) this.tallies.set(key, (tally = new Tally()));
    return tally;
  }

  /** Sorted, since the order of first occurrence would spell out training questions and facts in the model file. */
  atLeast(least: number): string[] {
    const keys: string[] = [];
    this.tallies.forEach(({ rows }, key) => rows >= least && keys.push(key));
    return keys.sort();
  }
}

/** From training rows only. With `earlier`, the result keeps all of its words and adds the new ones. */
export function buildVocabulary(
  gold: GoldRow[],
  tokenisation: Tokenisation,
  earlier?: Vocabulary,
  wordClasses = earlier?.wordClasses,
): Vocabulary {
  const [questionWords, inputWords, ids] = [new RowCounts(), new RowCounts(), new RowCounts()];
  const relations = new Set<string>();
  const talliesOf = memoised((text: string) => textWords(text).map((word) => inputWords.of(word)));
  // A model that reads shapes is meant for new relations and entities: it must copy, and it has no entity vectors.
  const shapeOf = wordClasses && morphology(wordClasses);
  const copiesOf =
    shapeOf &&
    memoised(
      (relation: string) =>
        new Set(
          levels(relation)
            .at(-1)!
            .flatMap((word) => [word, ...shapeOf(word).forms]),
        ),
    );
  let occurrence = 0;
  gold.forEach(({ row, tokens }, index) => {
    for (const token of tokens) {
      if (!copiesOf || !row.relations.some((relation) => copiesOf(relation).has(token)))
        questionWords.of(token).add(occurrence++);
    }
    for (const relation of row.relations) relations.add(relation);
    for (const entity of row.entities) {
      if (entity.label !== UNKNOWN_LABEL && !wordClasses) ids.of(entityKey(entity)).add(index);
      // Labels seldom repeat, so remembering their words would cost more than it saves.
      for (const word of textWords(entity.label)) inputWords.of(word).add(index);
      if (entity.description) for (const tally of talliesOf(entity.description)) tally.add(index);
      if (entity.domain) for (const tally of talliesOf(entity.domain)) tally.add(index);
    }
  });

  const least = leastCounts(gold.length);
  const outputs = new Set([
    ...(earlier?.words.slice(0, earlier.outputs) ?? RESERVED),
    ...questionWords.atLeast(least.question),
  ]);
  const levelWords = [...relations].flatMap((relation) => levels(relation).flat());
  const casing = Object.entries({ ...learnCasing(gold), ...earlier?.casing });
  const all = new Set([...outputs, ...(earlier?.words ?? []), ...levelWords, ...inputWords.atLeast(least.input)]);
  return {
    words: [...all],
    outputs: outputs.size,
    ids: [...new Set([...(earlier?.ids ?? []), ...ids.atLeast(LEAST_ID_ROWS)])],
    casing: Object.fromEntries(casing.filter(([word]) => all.has(word)).sort(([a], [b]) => (a < b ? -1 : 1))),
    tokenisation,
    ...(wordClasses && { wordClasses }),
  };
}
