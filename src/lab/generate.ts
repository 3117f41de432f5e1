import type { Row } from "../data/row.ts";
import type { Engine, Network } from "../engine/engine.ts";
import type { Weights } from "../engine/parameters.ts";
import { InputError } from "../errors.ts";
import { type Decoding, DECODINGS, generate, type GenerateOptions } from "../models/generate.ts";
import { jointGenerator } from "../models/joint/joint.ts";
import { type KtgModel, ktgSystem } from "../models/ktg/ktg.ts";
import type { System } from "../models/system.ts";
import type { Generated } from "../models/trace.ts";
import { writesForPeople } from "../models/vocabulary.ts";
import type { Model } from "../train/modelDescription.ts";
import type { Original } from "../train/original.ts";
import { taughtBy } from "../train/rehearsal.ts";

export { usableDescription } from "../models/describe.ts";
export { DECODINGS, type Decoding };

const MAX_QUESTIONS_A_ROW = 100;

export interface Generator {
  readonly model: Model;
  /** The decoding that is used unless another is asked for. */
  readonly decoding: Decoding;
  generate(rows: Row[], options?: Partial<GenerateOptions>): Promise<Generated[]>;
  close(): void;
}

interface Writer {
  system: System;
  write(rows: Row[], options: GenerateOptions): Promise<Generated[]>;
  close(): void;
}

interface SystemGenerator {
  system: System;
  generate(network: Network, rows: Row[], options: GenerateOptions): Promise<Generated[]>;
}

function ktgGenerator(model: KtgModel): SystemGenerator {
  const system = ktgSystem(model);
  return { system, generate: (network, rows, options) => generate(system, network, rows, options) };
}

/** Loads its weights when it is first asked. */
function writerOf(engine: Engine, weights: Weights, { system, generate }: SystemGenerator): Writer {
  let loading: Promise<Network> | undefined;
  return {
    system,
    write: async (rows, options) =>
      generate(await (loading ??= engine.load(system.specs, weights, "infer")), rows, options),
    close: () => void loading?.then((network) => network.close()).catch(() => undefined),
  };
}

/** Leaves the paths that were not taught to the model that was fine-tuned. */
function sharedWith(original: Original, engine: Engine, tuned: Writer): Writer {
  const kept = writerOf(engine, original.weights, ktgGenerator(original));
  const isTaught = taughtBy(original.taught);
  return {
    system: tuned.system,
    async write(rows, options) {
      const written: Generated[] = [];
      for (const [writer, places] of Map.groupBy(rows.keys(), (i) => (isTaught(rows[i].relations) ? tuned : kept))) {
        const own = await writer.write(
          places.map((i) => rows[i]),
          options,
        );
        places.forEach((place, i) => (written[place] = own[i]));
      }
      return written;
    },
    close: () => [tuned, kept].forEach((writer) => writer.close()),
  };
}

export function openGenerator(engine: Engine, model: Model): Generator {
  const own = writerOf(engine, model.weights, model.system === "joint" ? jointGenerator(model) : ktgGenerator(model));
  const { system, write, close } =
    model.system === "ktg" && model.original ? sharedWith(model.original, engine, own) : own;
  // Consensus aims at BLEU, and people want the likeliest wording.
  const decoding = model.system === "joint" || writesForPeople(model.vocabulary) ? "beam" : "consensus";
  return {
    model,
    decoding,
    async generate(rows, { decode = decoding, count = 1, ...options } = {}) {
      if (count > MAX_QUESTIONS_A_ROW) throw new InputError(`A row can have at most ${MAX_QUESTIONS_A_ROW} questions.`);
      if (count > 1 && decode === "greedy") {
        throw new InputError("Greedy decoding finds one question a row. Use beam or consensus for more.");
      }
      if (options.describe && !system.describes) {
        throw new InputError(
          "This model has not learnt to describe subjects. Train one with descriptions switched on.",
        );
      }
      return write(rows, { ...options, decode, count });
    },
    close,
  };
}
