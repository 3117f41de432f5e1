import type { Row } from "../data/row.ts";
import type { Network } from "../engine/engine.ts";
import { randomStream, streamKey } from "../random.ts";
import { beamTree } from "./beamTree.ts";
import { byConsensus } from "./consensus.ts";
import { Constraints } from "./constraints.ts";
import { usableDescription } from "./describe.ts";
import { leakTest } from "./leaks.ts";
import { asParaphrases } from "./paraphrases.ts";
import { printed, printedStep, printedTrace } from "./printed.ts";
import { type Beam, BEAM_WIDTH, type Hypothesis, search } from "./search.ts";
import type { Source, System } from "./system.ts";
import type { Generated } from "./trace.ts";
import { writesForPeople } from "./vocabulary.ts";

export const DECODINGS = ["greedy", "beam", "consensus"] as const;
export type Decoding = (typeof DECODINGS)[number];

const SAMPLES = 64;
const CANDIDATES_AN_ALTERNATIVE = 3;
/** By the word, a long set phrase such as "what is the name of the thing that" would beat a plain "what". */
const CONCISE_LENGTH_POWER = 0.5;
/** Rows searched at once: enough to fill a device, and few enough to stay in a CPU's cache. */
const ROWS_AT_ONCE = { greedy: 256, beam: 64, consensus: 16 };

export interface GenerateOptions {
  decode: Decoding;
  /** How many questions to return for a row: the best and its alternatives. */
  count?: number;
  /** With the row's content, this seeds the samples of consensus decoding. */
  seed?: number;
  /** Put the subject's description into the question, where it has a usable one. */
  describe?: boolean;
  /** Tokens of a trace, with which the question must start. */
  forced?: string[];
  trace?: boolean;
  beamTree?: boolean;
}

/** A row's best hypothesis, then any alternatives. Leaks are dropped unless there is nothing else. */
export interface Ranked {
  hypotheses: Hypothesis[];
  leaksAnswer: boolean;
  /** All that the beam held along the way, if its tree was asked for. */
  held?: Hypothesis[];
}

function beamsFor(
  { row, described }: Source,
  source: number,
  { decode, count = 1, seed = 1, forced }: GenerateOptions,
): Beam[] {
  const shared = { source, constraints: new Constraints(row, described), forced };
  const beams: Beam[] = [{ ...shared, kind: "best", size: decode === "greedy" ? 1 : BEAM_WIDTH }];
  if (decode === "consensus") {
    const random = randomStream(streamKey(seed, ...row.entities.map(({ label }) => label), ...row.relations));
    beams.push({ ...shared, kind: "samples", size: SAMPLES, random });
  }
  // Alternatives have a beam of their own, so that asking for them never changes the first question.
  if (count > 1) beams.push({ ...shared, kind: "best", size: CANDIDATES_AN_ALTERNATIVE * count });
  return beams;
}

function rank(system: System, row: Row, found: Hypothesis[][], { decode, count = 1 }: GenerateOptions): Ranked {
  const leaks = leakTest(row);
  const isDiscreet = ({ tokens }: Hypothesis): boolean => !leaks(tokens);
  const samples = decode === "consensus" ? found[1] : [];
  const all = [...found[0], ...samples];
  const discreet = system.hidesAnswers ? all.filter(isDiscreet) : [];
  const kept = discreet.length > 0 ? discreet : all;
  const [best] = samples.length > 0 ? byConsensus(kept, samples, row, system.vocabulary.tokenisation) : kept;
  if (!best) return { hypotheses: [], leaksAnswer: false };
  const others = count > 1 ? found.flat().filter((other) => discreet.length === 0 || isDiscreet(other)) : [];
  return {
    hypotheses: [best, ...(others.length > 0 ? asParaphrases(best.tokens, others, row) : [])],
    leaksAnswer: !isDiscreet(best),
  };
}

/** Searches batch by batch, and keeps only what `keep` makes of each row's result. */
export async function searchAll<Result>(
  system: System,
  network: Network,
  sources: Source[],
  options: GenerateOptions,
  keep: (ranked: Ranked, row: Row) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  const lengthPower = writesForPeople(system.vocabulary) ? CONCISE_LENGTH_POWER : 1;
  const batchSize = ROWS_AT_ONCE[options.decode];
  for (let first = 0; first < sources.length; first += batchSize) {
    const batch = sources.slice(first, first + batchSize);
    const beams = batch.flatMap((source, i) => beamsFor(source, i, options));
    const each = beams.length / batch.length;
    const held = options.beamTree ? batch.map((): Hypothesis[] => []) : undefined;
    const onHypothesis = (hypothesis: Hypothesis, beam: Beam): void => {
      if (beam === beams[each * beam.source]) held?.[beam.source].push(hypothesis);
    };
    const found = await system.decode(network, batch, (expand) =>
      search(expand, beams, { trace: options.trace, lengthPower, onHypothesis }),
    );
    batch.forEach(({ row }, i) => {
      results.push(
        keep({ ...rank(system, row, found.slice(each * i, each * (i + 1)), options), held: held?.[i] }, row),
      );
    });
  }
  return results;
}

export function toGenerated(
  { vocabulary: { casing } }: System,
  { hypotheses, leaksAnswer, held }: Ranked,
  row: Row,
  count = 1,
): Generated {
  const questions = new Set<string>();
  for (const { tokens } of hypotheses) if (questions.size < count) questions.add(printed(tokens, row, casing));
  const [question = "", ...alternatives] = questions;
  const [best] = hypotheses;
  const generated: Generated = { question, alternatives, leaksAnswer };
  if (best?.trace) generated.trace = printedTrace(best.trace, row, casing);
  if (best && held) generated.beamTree = beamTree(held, best.tokens, (token, t) => printedStep(token, t, row, casing));
  return generated;
}

export function generate(
  system: System,
  network: Network,
  rows: Row[],
  options: GenerateOptions,
): Promise<Generated[]> {
  const sources = system.read(rows);
  if (options.describe) for (const source of sources) source.described = usableDescription(source.row) !== undefined;
  return searchAll(system, network, sources, options, (ranked, row) => toGenerated(system, ranked, row, options.count));
}
