import { type Constraints, MAX_STEPS } from "./constraints.ts";
import type { Candidate, Expand, Expansion, Prefix } from "./system.ts";
import { END } from "./tokens.ts";
import type { Explanation } from "./trace.ts";

export const BEAM_WIDTH = 5;
/** Ordinary words requested beyond a beam's size, since the constraints can rule out some of the likeliest. */
const SPARE_CANDIDATES = 3;
/** Samples under the constraints are drawn from the copies and this many of the likeliest ordinary words. */
const SAMPLED_WORDS = 10;
const TRACED_ALTERNATIVES = 8;

export interface Hypothesis extends Prefix {
  logProbability: number;
  /** How many of a beam's samples are this one. */
  count: number;
  trace?: TracedStep[];
}

export type TracedStep = Explanation & { token: string; alternatives: Candidate[] };

/**
 * One search over one source:
 * - "best" keeps the `size` likeliest hypotheses, so size 1 is greedy search;
 * - "samples" draws `size` questions under the same constraints. Equal prefixes are computed once;
 * - "free" draws one question from the whole distribution, with no constraints.
 * Every hypothesis starts with the `forced` tokens.
 */
export type Beam = { source: number; size: number; forced?: string[] } & (
  | { kind: "best"; constraints: Constraints }
  | { kind: "samples"; constraints: Constraints; random: () => number }
  | { kind: "free"; random: () => number }
);

const isAllowed = ({ token, probability }: Candidate, prefix: string[], constraints: Constraints): boolean =>
  probability > 0 && constraints.isAllowed(token, prefix);

/** Returns the token that `beam` needs among the candidates after `prefix`, so that no constraint leaves it with none. */
function getRequiredToken(beam: Beam, prefix: string[]): string | undefined {
  return beam.forced?.[prefix.length] ?? (beam.kind === "best" ? beam.constraints.getClosingToken(prefix) : undefined);
}

interface Choice {
  parent: Hypothesis;
  expansion: Expansion;
  token: string;
  logProbability: number;
  count: number;
}

function choiceOf(parent: Hypothesis, expansion: Expansion, { token, probability }: Candidate, count = 1): Choice {
  return { parent, expansion, token, logProbability: parent.logProbability + Math.log(probability), count };
}

/** The `size` likeliest ways on, in order. */
function bestChoices(parents: Hypothesis[], expansions: Expansion[], size: number, constraints: Constraints): Choice[] {
  const best: Choice[] = [];
  parents.forEach((parent, i) => {
    for (const candidate of expansions[i].candidates) {
      const logProbability = parent.logProbability + Math.log(candidate.probability);
      if (best.length === size && !(logProbability > best[size - 1].logProbability)) continue;
      if (!isAllowed(candidate, parent.tokens, constraints)) continue;
      let place = Math.min(best.length, size - 1);
      for (; place > 0 && best[place - 1].logProbability < logProbability; place--) best[place] = best[place - 1];
      best[place] = choiceOf(parent, expansions[i], candidate);
    }
  });
  return best;
}

/** Shares a prefix's samples among its next tokens at evenly spaced draws, which wastes none on luck. */
function sampledChoices(parent: Hypothesis, expansion: Expansion, chance: number, constraints: Constraints): Choice[] {
  const allowed = expansion.candidates.filter((candidate) => isAllowed(candidate, parent.tokens, constraints));
  const total = allowed.reduce((sum, { probability }) => sum + probability, 0);
  const choices: Choice[] = [];
  let [passed, given] = [0, 0];
  for (const candidate of allowed) {
    passed += candidate.probability;
    const count = Math.floor((passed / total) * parent.count + chance) - given;
    if (count > 0) choices.push(choiceOf(parent, expansion, candidate, count));
    given += count;
  }
  return choices;
}

function choose(beam: Beam, parents: Hypothesis[], expansions: Expansion[], finished: number): Choice[] {
  const forcedToken = beam.forced?.[parents[0].tokens.length];
  if (forcedToken !== undefined) {
    const candidate = expansions[0].candidates.find(({ token }) => token === forcedToken)!;
    return [choiceOf(parents[0], expansions[0], candidate, parents[0].count)];
  }
  if (beam.kind === "best") return bestChoices(parents, expansions, beam.size - finished, beam.constraints);
  if (beam.kind === "free") return [choiceOf(parents[0], expansions[0], expansions[0].drawn!)];
  return parents.flatMap((parent, i) => sampledChoices(parent, expansions[i], beam.random(), beam.constraints));
}

function traced({ parent, expansion, token }: Choice, beam: Beam): TracedStep {
  const alternatives = expansion.candidates
    .filter((candidate) => beam.kind === "free" || isAllowed(candidate, parent.tokens, beam.constraints))
    .sort((a, b) => b.probability - a.probability)
    .slice(0, TRACED_ALTERNATIVES);
  return { ...expansion.explain(token), token, alternatives };
}

function extend(choice: Choice, ends: boolean, beam: Beam): Hypothesis {
  const { parent, expansion, token, logProbability, count } = choice;
  const tokens = [...parent.tokens, token];
  return {
    source: parent.source,
    tokens,
    // A state is a view that keeps a whole step's results alive.
    state: ends ? undefined : expansion.state,
    random: parent.random,
    next: getRequiredToken(beam, tokens),
    logProbability,
    count,
    trace: parent.trace?.concat(traced(choice, beam)),
  };
}

export interface SearchOptions {
  trace?: boolean;
  /** Hypotheses rank by their log-probability over this power of their length. Below 1, short ones gain. */
  lengthPower?: number;
  /** Called with each hypothesis that a beam takes on. */
  onHypothesis?(hypothesis: Hypothesis, beam: Beam): void;
}

/**
 * Runs all beams in step, and returns each one's hypotheses, best first. A beam narrows as its hypotheses finish.
 * Tokens end with END, unless MAX_STEPS cut off a "free" sample.
 */
export async function search(expand: Expand, beams: Beam[], options: SearchOptions = {}): Promise<Hypothesis[][]> {
  const finished = beams.map((): Hypothesis[] => []);
  const live = beams.map((beam): Hypothesis[] => {
    const random = beam.kind === "free" ? beam.random : undefined;
    const [trace, next] = [options.trace ? [] : undefined, getRequiredToken(beam, [])];
    return [
      { source: beam.source, tokens: [], state: undefined, random, next, logProbability: 0, count: beam.size, trace },
    ];
  });
  const wanted = beams.reduce(
    (most, { kind, size }) => Math.max(most, kind === "samples" ? SAMPLED_WORDS : size),
    options.trace ? TRACED_ALTERNATIVES : 1,
  );
  for (let step = 1; step <= MAX_STEPS; step++) {
    const prefixes: Hypothesis[] = [];
    for (const hypotheses of live) prefixes.push(...hypotheses);
    if (prefixes.length === 0) break;
    const expansions = await expand(prefixes, wanted + SPARE_CANDIDATES);
    let next = 0;
    beams.forEach((beam, i) => {
      const parents = live[i];
      if (parents.length === 0) return;
      live[i] = [];
      const own = expansions.slice(next, (next += parents.length));
      for (const choice of choose(beam, parents, own, finished[i].length)) {
        const ends = choice.token === END || step === MAX_STEPS;
        const hypothesis = extend(choice, ends, beam);
        (ends ? finished : live)[i].push(hypothesis);
        options.onHypothesis?.(hypothesis, beam);
      }
    });
  }
  const { lengthPower = 1 } = options;
  const score = ({ logProbability, tokens }: Hypothesis): number => logProbability / tokens.length ** lengthPower;
  return finished.map((hypotheses) => hypotheses.sort((a, b) => score(b) - score(a)));
}
