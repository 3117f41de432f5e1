import { initialWeights, type Weights } from "../../engine/parameters.ts";
import type { WordClasses } from "../../text/morphology.ts";
import type { Tokenisation } from "../../text/tokenisations.ts";
import type { GoldRow } from "../gold.ts";
import type { System } from "../system.ts";
import { carryOver } from "./carryOver.ts";
import { decode } from "./decode.ts";
import { force } from "./force.ts";
import { type Architecture, Layout, TABLE } from "./layout.ts";
import { type KtgSource, sourceReader } from "./source.ts";
import { buildVocabulary, type Vocabulary } from "../vocabulary.ts";

/** A KTG model (Bi et al. 2020) as plain data. */
export interface KtgModel {
  architecture: Architecture;
  vocabulary: Vocabulary;
  weights: Weights;
}

export function ktgSystem({ architecture, vocabulary }: Omit<KtgModel, "weights">): System<KtgSource> {
  const layout = new Layout(architecture, vocabulary);
  return {
    specs: layout.specs,
    vocabulary,
    hidesAnswers: !layout.copyAnyEntity,
    describes: layout.describes,
    read: sourceReader(layout),
    force: (targets, forcing) => force(layout, targets, forcing),
    decode: (network, sources, search) => decode(layout, network, sources, search),
  };
}

/** What a new model starts from, besides its training rows. */
export interface Start {
  seed: number;
  tokenisation: Tokenisation;
  /** A trained model, which gains the rows' words. */
  from?: KtgModel;
  wordClasses?: WordClasses;
  /** Pretrained vectors of unit length, for the words that have one. */
  vectorOf?(word: string): ArrayLike<number> | undefined;
}

export function newKtgModel(architecture: Architecture, gold: GoldRow[], start: Start): KtgModel {
  const { seed, tokenisation, from, wordClasses, vectorOf } = start;
  const vocabulary = buildVocabulary(gold, tokenisation, from?.vocabulary, wordClasses);
  const layout = new Layout(architecture, vocabulary);
  const fresh = initialWeights(layout.specs, seed);
  if (vectorOf) placeVectors(layout, fresh, vectorOf);
  const weights = from ? carryOver(new Layout(from.architecture, from.vocabulary), from.weights, layout, fresh) : fresh;
  return { architecture, vocabulary, weights };
}

const VECTOR_LENGTH = { input: 5, output: 1.5 };

/** Puts a word's vector into the first columns of its row of E_w, and of its column of W_V. */
function placeVectors({ vocabulary, width }: Layout, weights: Weights, vectorOf: NonNullable<Start["vectorOf"]>): void {
  vocabulary.words.forEach((word, row) => {
    const vector = vectorOf(word) ?? [];
    for (let k = 0; k < Math.min(width, vector.length); k++) {
      weights[TABLE][row * width + k] = VECTOR_LENGTH.input * vector[k];
      if (row < vocabulary.outputs)
        weights["words.weight"][k * vocabulary.outputs + row] = VECTOR_LENGTH.output * vector[k];
    }
  });
}
