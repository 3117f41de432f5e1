import type { Row } from "../data/row.ts";
import type { Engine } from "../engine/engine.ts";
import { goldRows } from "../models/gold.ts";
import { ktgSystem, newKtgModel } from "../models/ktg/ktg.ts";
import { examplesOf } from "../train/examples.ts";
import { resolveSettings } from "../train/settings.ts";
import { update } from "../train/update.ts";

/** Between them, these rows use every part of the model. */
const ROWS: Row[] = [
  {
    entities: [{ label: "Rhine", description: "river in western Europe", domain: "river" }, { label: "North Sea" }],
    relations: ["geography/river/mouth"],
    question: "Where is the mouth of the Rhine?",
  },
  {
    entities: [{ label: "Emma" }, { label: "Jane Austen", domain: "human" }, { label: "Steventon" }],
    relations: ["author", "place of birth"],
    question: "Name the place of birth of the author of Emma.",
  },
];

const STEPS = 3;
const TOLERANCE = 0.01;

/** The losses of a few updates, then the likeliest first words. The rate is high, so that a wrong gradient shows. */
async function probe(engine: Engine): Promise<number[]> {
  const settings = resolveSettings({ width: 36, learningRate: 0.005 });
  const gold = goldRows(ROWS);
  const model = newKtgModel(settings, gold, { seed: settings.seed, tokenisation: "words" });
  const system = ktgSystem(model);
  const network = await engine.load(system.specs, model.weights, "train");
  try {
    const batch = examplesOf(system, gold);
    const values: number[] = [];
    for (let step = 1; step <= STEPS; step++) {
      values.push((await update({ system, network, settings }, batch, step, settings.learningRate)).loss);
    }
    const [{ candidates }] = await system.decode(network, system.read(ROWS), (expand) =>
      expand([{ source: 0, tokens: [] }], 3),
    );
    return [...values, candidates.reduce((sum, { probability }) => sum + probability, 0)];
  } finally {
    network.close();
  }
}

/** Trains a tiny model on both engines, and says how their results differ if they do. */
export async function disagreement(engine: Engine, trusted: Engine): Promise<string | undefined> {
  const [got, wanted] = [await probe(engine), await probe(trusted)];
  const wrong = wanted.findIndex((value, i) => !(Math.abs(got[i] - value) <= TOLERANCE * value));
  if (wrong >= 0) return `it computed ${got[wrong].toPrecision(4)} where WASM computed ${wanted[wrong].toPrecision(4)}`;
}
