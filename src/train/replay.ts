import { type Row, UNKNOWN_LABEL } from "../data/row.ts";
import type { Engine } from "../engine/engine.ts";
import type { Weights } from "../engine/parameters.ts";
import { generate } from "../models/generate.ts";
import type { System } from "../models/system.ts";

const ROWS_PER_PATH = 3;

/**
 * Generative replay: returns rehearsal rows for relation `paths` that have no stored template. Their questions are
 * those that the network with `weights` generates about the subjects of `subjectRows`.
 */
export async function generateReplayRows(
  { engine, system, weights }: { engine: Engine; system: System; weights: Weights },
  paths: string[][],
  subjectRows: Row[],
): Promise<Row[]> {
  const rows = paths.flatMap((relations, pathIndex) =>
    Array.from({ length: ROWS_PER_PATH }, (_, i): Row => {
      const [subject] = subjectRows[(ROWS_PER_PATH * pathIndex + i) % subjectRows.length].entities;
      return { entities: [subject, ...relations.map(() => ({ label: UNKNOWN_LABEL }))], relations };
    }),
  );
  const network = await engine.load(system.specs, weights, "infer");
  const predictions = await generate(system, network, rows, { decode: "greedy" }).finally(network.close);
  return rows.map((row, i) => ({ ...row, question: predictions[i].question }));
}
