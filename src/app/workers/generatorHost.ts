import type { ComputeOptions } from "../../engine/computeInfo.ts";
import { openEngine, type Engine } from "../../lab/compute.ts";
import { openGenerator, type Generator } from "../../lab/generate.ts";
import type { Model } from "../../lab/models.ts";

// Writes questions for rows that another worker or the page holds. The engine ends with the worker.

let engine: Promise<Engine> | undefined;
let generator: Promise<Generator>;

export async function loadGenerator(model: Model, options: ComputeOptions): Promise<void> {
  void generator?.then((old) => old.close());
  generator = (engine ??= openEngine(options)).then((opened) => openGenerator(opened, model));
  await generator;
}

export const generateRows: Generator["generate"] = async (rows, options) => (await generator).generate(rows, options);
