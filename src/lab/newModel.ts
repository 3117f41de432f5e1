import type { Row } from "../data/row.ts";
import { initialWeights } from "../engine/parameters.ts";
import { InputError } from "../errors.ts";
import { readVectors, VECTORS_FILE } from "../grammar/vectors.ts";
import type { GoldRow } from "../models/gold.ts";
import { jointSpecs } from "../models/joint/layers.ts";
import { newKtgModel } from "../models/ktg/ktg.ts";
import type { Architecture } from "../models/ktg/layout.ts";
import { newTransE } from "../models/transe/transe.ts";
import { buildVocabulary } from "../models/vocabulary.ts";
import type { WordClasses } from "../text/morphology.ts";
import type { Tokenisation } from "../text/tokenisations.ts";
import { type Model, type SystemModel, TEMPLATE_MIN_SUBJECTS } from "../train/modelDescription.ts";
import { originalAfter } from "../train/original.ts";
import type { TrainingSettings } from "../train/settings.ts";
import type { LoadAsset } from "./assets.ts";

export interface RunInput {
  /** Rows with no question are facts, from which the joint model learns its TransE vectors too. */
  train: Row[];
  valid: Row[];
  dataName: string;
  tokenisation: Tokenisation;
  settings: TrainingSettings;
  /** The KTG model to go on from. It decides the width and the ablations. With `resume`, it is only checked. */
  from?: Model;
  /**
   * A model with a checkpoint, made from the same rows. Its run goes on with its own settings; only `epochs` and
   * `steps` are taken from `settings`, and both count from the start of the run.
   */
  resume?: Model;
  /** Makes a new KTG model read the shapes of words, as the shipped one does. */
  wordClasses?: WordClasses;
  loadAsset: LoadAsset;
}

function architectureFor({ width, without, copyAnyEntity, describe, reward }: TrainingSettings, built?: Architecture) {
  if (!built) {
    if (reward) throw new InputError("The self-critical stage fine-tunes a trained model. Choose one to start from.");
    return { width, without, copyAnyEntity, describe };
  }
  const present = without.find((part) => !built.without.includes(part));
  if (present) throw new InputError(`The starting model was built with ${present}. To go without, train from scratch.`);
  return { ...built, copyAnyEntity: built.copyAnyEntity || copyAnyEntity, describe: built.describe || describe };
}

/** The model that a run starts with. Its TransE vectors and the templates of its own rows are learnt later. */
export async function newModel(input: RunInput, gold: GoldRow[], valid: GoldRow[]): Promise<SystemModel> {
  const { settings, tokenisation, from, wordClasses } = input;
  const { seed, width, variant } = settings;
  if (from && (from.system === "joint" || settings.system === "joint")) {
    throw new InputError("Only KTG can be fine-tuned. Train a joint model from scratch.");
  }
  if (settings.system === "ktg") {
    const architecture = architectureFor(settings, from?.architecture);
    const vectors = settings.wordVectors ? readVectors(await input.loadAsset(VECTORS_FILE)) : undefined;
    const vectorOf = vectors && ((word: string) => vectors.vector(word));
    return {
      system: "ktg",
      // An older file does not say how many subjects share a template, so only its paths are inherited.
      templates: from?.templateMinSubjects ? from.templates : (from?.templates ?? []).map(([path]) => [path, []]),
      templateMinSubjects: TEMPLATE_MIN_SUBJECTS,
      // Validation paths count, so that the run's score is that of its file.
      original:
        from &&
        originalAfter(
          from,
          [...gold, ...valid].map(({ row }) => row),
        ),
      ...newKtgModel(architecture, gold, { seed, tokenisation, from, wordClasses, vectorOf }),
    };
  }

  const all = buildVocabulary(gold, tokenisation);
  const vocabulary = { ...all, words: all.words.slice(0, all.outputs), ids: [] };
  const architecture = { width, variant };
  const weights = initialWeights(jointSpecs(architecture, all.outputs), seed);
  return { system: "joint", architecture, vocabulary, weights, transe: newTransE(input.train, seed), templates: [] };
}
