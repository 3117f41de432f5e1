import { type Row, UNKNOWN_LABEL } from "../../src/data/row.ts";
import { memoised } from "../../src/memoised.ts";
import { streamKey } from "../../src/random.ts";
import { words } from "../../src/text/words.ts";
import { Dice } from "./dice.ts";
import { capitalised, makeEntity } from "./entities.ts";
import { KINDS } from "./kinds.ts";
import type { Relation, Wording } from "./relation.ts";
import { IDIOMS, OPEN, TYPED } from "./relations.ts";
import { spell } from "./spelling.ts";

const HOPS = [1, 2, 3, 4, 5];
const HOP_WEIGHTS = [52, 32, 13, 2, 1];
/** Idioms, typed and open relations. Chains lean on the first two, whose kinds make sense together. */
const STOCK_WEIGHTS = { oneHop: [20, 20, 60], chain: [30, 35, 35] };
/** The first wording must lead clearly, and the next four must be likelier than any slip, to serve as alternatives. */
const QUESTION_WEIGHTS = { oneHop: [48, 15, 13, 11, 10, 3], chain: [56, 12, 11, 11, 10] };
const PHRASE_WEIGHTS = [92, 8];
const MOST_CLAUSES = 2;
const HELD_OUT_SHARE = 0.04;
const VALID_SHARE = 1 / 40;
const SHARES = { describedRow: 0.3, describedEntity: 0.85, unknownAnswer: 0.03 };

const SUBJECT_SLOT = /\bS\b/;
const CLAUSE = / (that|where|who|whose) /;

/** The relations of each stock that can start at a kind, or at any kind for "". */
type Stocks = (kind: string) => Relation[][];

function stocksOf(lists: Relation[][]): Stocks {
  return memoised((kind: string) => lists.map((list) => list.filter(({ from }) => !kind || from.includes(kind))));
}

interface Hop {
  name: string;
  from: string;
  to: string;
  wording: Wording;
}

function drawHop(stocks: Stocks, kind: string, weights: number[], dice: Dice): Hop | undefined {
  const relations = dice.weighted(stocks(kind), weights);
  if (relations.length === 0) return undefined;
  const { namings, from, to } = dice.pick(relations);
  const { name, wording } = dice.weighted(
    namings,
    namings.map(({ weight }) => weight),
  );
  const answer = dice.pick(to);
  return { name, from: kind || dice.pick(from), to: answer, wording: wording(answer) };
}

/** A path with one hop from each of `stocks`. */
function drawPath(stocks: Stocks[], dice: Dice): Hop[] {
  const weights = stocks.length === 1 ? STOCK_WEIGHTS.oneHop : STOCK_WEIGHTS.chain;
  const path: Hop[] = [];
  while (path.length < stocks.length) {
    const hop = drawHop(stocks[path.length], path.at(-1)?.to ?? "", weights, dice);
    if (!hop) continue;
    const inner = path.length < stocks.length - 1;
    if (inner && (KINDS[hop.to].isValue || hop.wording.phrases.length === 0)) continue;
    const clauses = [...path, hop].filter(({ wording }) => CLAUSE.test(wording.phrases[0] ?? "")).length;
    if (!inner || clauses <= MOST_CLAUSES) path.push(hop);
  }
  return path;
}

/** A clause inside another is hard to read, so it goes at the end where a phrase allows that. */
function drawPhrase({ phrases }: Wording, inner: string, dice: Dice): string {
  const trailing = CLAUSE.test(inner) ? phrases.find((phrase) => phrase.endsWith(" S")) : undefined;
  return trailing ?? dice.weighted(phrases, PHRASE_WEIGHTS);
}

function writeQuestion(path: Hop[], subject: string, dice: Dice): string {
  const nest = (outer: string, inner: string): string => outer.replace(SUBJECT_SLOT, () => inner);
  const mention = path.slice(0, -1).reduce((inner, { wording }) => nest(drawPhrase(wording, inner, dice), inner), "S");
  const { questions } = path.at(-1)!.wording;
  // "The spouse of X's age" would be read as being about X's age.
  const plain = questions.filter((question) => !question.includes("S's"));
  const question =
    path.length === 1
      ? dice.weighted(questions, QUESTION_WEIGHTS.oneHop)
      : dice.weighted(plain, QUESTION_WEIGHTS.chain);
  return `${nest(capitalised(nest(question, mention)), subject)}?`;
}

function drawRow(stocks: Stocks[], dice: Dice): Row {
  const path = drawPath(stocks, dice);
  const described = dice.chance(SHARES.describedRow);
  const entities = [path[0].from, ...path.map(({ to }) => to)].map((kind) =>
    makeEntity(kind, described && dice.chance(SHARES.describedEntity), dice),
  );
  if (dice.chance(SHARES.unknownAnswer)) entities[path.length] = { label: UNKNOWN_LABEL };
  const relations = path.map(({ name }) => spell(name, dice));
  const row = { entities, relations, question: writeQuestion(path, entities[0].label, dice) };
  return namesOnlySubject(row) ? row : drawRow(stocks, dice);
}

function namesOnlySubject({ entities, question }: Row & { question: string }): boolean {
  const text = ` ${words(question).join(" ")} `;
  const labels = entities.map(({ label }) => words(label).join(" "));
  return new Set(labels).size === labels.length && labels.slice(1).every((label) => !text.includes(` ${label} `));
}

const namesOf = (relation: Relation): string[] => relation.namings.map(({ name }) => words(name).join(" "));

/** Only open relations are held out, so that the model misses no common one. */
function holdOut(dice: Dice): { kept: Relation[]; heldOut: Relation[] } {
  const drawn = new Set(OPEN.filter(() => dice.chance(HELD_OUT_SHARE)));
  const seen = new Set([...IDIOMS, ...TYPED, ...OPEN.filter((relation) => !drawn.has(relation))].flatMap(namesOf));
  let heldOut = [...drawn];
  for (let before = Infinity; heldOut.length < before;) {
    before = heldOut.length;
    heldOut = heldOut.filter((relation) => {
      const shared = namesOf(relation).some((name) => seen.has(name));
      if (shared) namesOf(relation).forEach((name) => seen.add(name));
      return !shared;
    });
  }
  return { kept: OPEN.filter((relation) => !heldOut.includes(relation)), heldOut };
}

/**
 * Model-labelled questions on paths of one to five hops. The facts are made up. Every second row of `valid`, from the
 * first on, holds a relation that occurs nowhere in `train`.
 */
export function composeCorpus(seed: number, rows = 60_000): { train: Row[]; valid: Row[] } {
  const dice = new Dice(streamKey(seed, "corpus"));
  const { kept, heldOut } = holdOut(dice);
  const known = stocksOf([IDIOMS, TYPED, kept]);
  const unseen = stocksOf([heldOut]);

  const compose = (withUnseen: boolean): Row => {
    const stocks = Array<Stocks>(dice.weighted(HOPS, HOP_WEIGHTS)).fill(known);
    if (withUnseen) stocks[dice.between(0, stocks.length - 1)] = unseen;
    return drawRow(stocks, dice);
  };
  return {
    train: Array.from({ length: rows }, () => compose(false)),
    valid: Array.from({ length: Math.ceil(rows * VALID_SHARE) }, (_, i) => compose(i % 2 === 0)),
  };
}
