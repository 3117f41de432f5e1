import type { Row } from "../../data/row.ts";
import { memoised } from "../../memoised.ts";
import { corpusGain, expectedBleu } from "../../metrics/expectedBleu.ts";
import { scoringTokens } from "../../metrics/score.ts";
import type { Tokenisation } from "../../text/tokenisations.ts";
import { relationKey } from "../../text/words.ts";
import { questionNgrams } from "../consensus.ts";
import type { GoldRow } from "../gold.ts";
import { leakTest } from "../leaks.ts";
import { entityKey } from "../vocabulary.ts";
import { grammarRule } from "./rules.ts";

/** Tokens joined by spaces, and how many training questions have them. */
export type Template = [text: string, count: number];
/** For each path of relations, its commonest templates, ties in string order. */
export type Templates = [path: string, templates: Template[]][];

type Tallies = Map<string, Map<string, number>>;

const MOST_TEMPLATES = 50;
/** Of the mean length of a path's templates. Chosen on both validation splits. */
const SHORTEST_SHARE = 0.95;

export const pathOf = ({ relations }: Pick<Row, "relations">): string => relations.join("\n");
export const relationsOf = (path: string): string[] => path.split("\n");

/**
 * From training rows whose subject was found. A template that spells a later entity of its row is dropped, and so is
 * one that fewer than `minSubjects` different subjects share, which can leave a path with an empty list.
 */
export function mineTemplates(gold: GoldRow[], minSubjects = 1): Templates {
  const paths: Tallies = new Map();
  const usableRows = gold.filter(({ row, tokens }) => !leakTest(row)(tokens));
  for (const [path, pathRows] of Map.groupBy(usableRows, ({ row }) => pathOf(row))) {
    const sharedGroups = [...Map.groupBy(pathRows, ({ tokens }) => tokens.join(" "))].filter(
      ([, rows]) => minSubjects === 1 || countSubjects(rows) >= minSubjects,
    );
    paths.set(path, new Map(sharedGroups.map(([text, rows]) => [text, rows.length])));
  }
  return commonest(paths);
}

/** The smaller of the numbers of distinct subject labels and of distinct subject ids. */
function countSubjects(rows: GoldRow[]): number {
  const subjects = rows.map(({ row }) => row.entities[0]);
  return Math.min(
    new Set(subjects.map(({ label }) => label.toLowerCase())).size,
    new Set(subjects.map(entityKey)).size,
  );
}

function tally(paths: Tallies, path: string, [text, count]: Template): void {
  const counts = paths.get(path) ?? paths.set(path, new Map()).get(path)!;
  counts.set(text, (counts.get(text) ?? 0) + count);
}

function commonest(paths: Tallies): Templates {
  const commonestFirst = ([a, m]: Template, [b, n]: Template): number => n - m || (a < b ? -1 : 1);
  return [...paths].map(([path, counts]) => [path, [...counts].sort(commonestFirst).slice(0, MOST_TEMPLATES)]);
}

/** A path's templates, filled with a subject of some length. */
export class PseudoReferences {
  private readonly templates: Template[];
  private readonly ngramsOf: ReturnType<typeof questionNgrams>;
  private readonly ngrams;
  private readonly counts: number[];
  /** Sentence BLEU of each template against each. */
  private readonly matches: number[][];

  constructor(templates: Template[], subjectLength: number, tokenisation: Tokenisation) {
    this.templates = templates;
    const label = Array.from({ length: subjectLength }, (_, i) => `subject${i}`).join(" ");
    this.ngramsOf = questionNgrams({ entities: [{ label }], relations: [] }, tokenisation);
    this.ngrams = templates.map(([text]) => this.ngramsOf(text.split(" ")));
    this.counts = templates.map(([, count]) => count);
    this.matches = this.ngrams.map((a) => this.ngrams.map((b) => expectedBleu(a, [b], [1])));
  }

  /** Counted with repeats. */
  get size(): number {
    return this.counts.reduce((a, b) => a + b, 0);
  }

  /** The template that agrees best with the others, as if the question `leftOut` had not been mined. */
  consensus(leftOut?: string[]): string[] | undefined {
    return this.templates[this.winnerWithout(leftOut?.join(" ") ?? "")]?.[0].split(" ");
  }

  /**
   * Expected BLEU, cut in proportion for a question that is shorter than the consensus. A question that is one of the
   * templates gets no credit for one of its own occurrences.
   */
  score(tokens: string[]): number {
    const own = this.ngramsOf(tokens);
    const brevity = Math.min(1, own.length / this.ngrams[this.winnerWithout("")].length);
    return brevity * expectedBleu(own, this.ngrams, this.countsWithout(tokens.join(" ")));
  }

  /** By expected BLEU; but where that favours a short template, which corpus BLEU would punish, by the corpus's gain. */
  private readonly winnerWithout = memoised((leftOut: string): number => {
    const counts = this.countsWithout(leftOut);
    const weighted = (values: number[]): number => values.reduce((sum, value, k) => sum + counts[k] * value, 0);
    const best = (scores: number[]): number =>
      scores.reduce((top, score, i) => (counts[i] > 0 && (top < 0 || score > scores[top]) ? i : top), -1);
    const winner = best(this.matches.map(weighted));
    const lengths = this.ngrams.map(({ length }) => length);
    const meanLength = weighted(lengths) / weighted(lengths.map(() => 1));
    if (winner < 0 || lengths[winner] >= SHORTEST_SHARE * meanLength) return winner;
    return best(this.ngrams.map(corpusGain(this.ngrams, counts)));
  });

  private countsWithout(text: string): number[] {
    return this.templates.map(([template, count]) => count - Number(template === text));
  }
}

export interface TemplateQuestion {
  tokens: string[];
  origin: "mined" | "rule";
  references?: PseudoReferences;
}

/**
 * The template generator. A subject counts only by its length, since it is the same in every candidate, so the work
 * is done once for each path and length.
 */
export function templateWriter(templates: Templates, tokenisation: Tokenisation) {
  // Files spell one relation in several ways, such as with Freebase's address before it.
  const keyOf = memoised((path: string) => relationsOf(path).map(relationKey).join("\n"));
  const merged: Tallies = new Map();
  for (const [path, own] of templates) for (const template of own) tally(merged, keyOf(path), template);
  const byKey = new Map(commonest(merged));
  const byLength = memoised((own: Template[]) =>
    memoised((length: number) => new PseudoReferences(own, length, tokenisation)),
  );
  return (row: Row, leftOut?: string[]): TemplateQuestion => {
    const own = byKey.get(keyOf(pathOf(row)));
    const references = own && byLength(own)(scoringTokens(row.entities[0].label, tokenisation).length);
    const tokens = references?.consensus(leftOut);
    return tokens ? { tokens, origin: "mined", references } : { tokens: grammarRule(row), origin: "rule" };
  };
}
