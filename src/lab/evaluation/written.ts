import type { Row } from "../../data/row.ts";
import type { Generated } from "../../models/trace.ts";
import type { Decoding, Generator } from "../generate.ts";

const ROWS_BETWEEN_REPORTS = 256;

/** A model's questions, one a row. Plain data, which can be scored again in another tokenisation. */
export interface Written {
  decode: Decoding;
  questions: string[];
  /** For the joint model: what its selector chose from, and how often it took the template. */
  candidates?: { template: string[]; network: string[]; templateShare: number };
}

export interface WriteOptions {
  decode?: Decoding;
  seed?: number;
  describe?: boolean;
  onProgress?(done: number, total: number): void;
}

/** The generator gets the facts alone, so it cannot see the questions that it is scored against. */
export async function writeQuestions(generator: Generator, rows: Row[], options: WriteOptions): Promise<Written> {
  const { decode = generator.decoding, seed, describe } = options;
  const generated: Generated[] = [];
  for (let first = 0; first < rows.length; first += ROWS_BETWEEN_REPORTS) {
    const facts = rows
      .slice(first, first + ROWS_BETWEEN_REPORTS)
      .map(({ entities, relations }) => ({ entities, relations }));
    generated.push(...(await generator.generate(facts, { decode, seed, describe })));
    options.onProgress?.(generated.length, rows.length);
  }
  const written = { decode, questions: generated.map(({ question }) => question) };
  if (generator.model.system !== "joint") return written;
  const selections = generated.map(({ selection }) => selection!);
  const candidates = {
    template: selections.map(({ template }) => template.question),
    network: selections.map(({ network }) => network.question),
    templateShare: selections.filter(({ winner }) => winner === "template").length / rows.length,
  };
  return { ...written, candidates };
}
