import type { GoldRow } from "../models/gold.ts";
import type { Model } from "./modelDescription.ts";
import { measureModelFile } from "./modelFile.ts";

/** Upper bounds, in bytes, on the files that a run writes. */
export interface RunFileSizes {
  /** The model file without a checkpoint. */
  modelBytes: number;
  /** The model file with its largest checkpoint. */
  checkpointBytes: number;
  headerBytes: number;
}

/** The tensor index, and a validation history of some thousand epochs. */
const HEADER_RESERVE_BYTES = 2e6;
/** Copies of the network in a loop's checkpoint: the latest weights and Adam's two moments. */
const OPTIMISER_COPIES = 3;
/** Validation adds the weight average and the previous best weights. */
const VALIDATION_COPIES = 2;

/** Estimates the file sizes of the run that starts with `model` and trains on `trainingRows`. */
export function estimateRunFileSizes(model: Model, trainingRows: GoldRow[]): RunFileSizes {
  const { headerBytes: descriptionBytes, tensorBytes, networkBytes } = measureModelFile(model);
  const { validRows, generatedQuestions, fromHash, settings } = model.about;
  const hasValidation = Boolean(validRows || generatedQuestions);
  const hasFeedbackRound = model.system === "joint" && hasValidation && !settings.steps;
  const loopCopies = OPTIMISER_COPIES + (hasValidation ? VALIDATION_COPIES : 0);
  // The feedback round has a loop of its own, and fine-tuning may keep its initial weights.
  const copyCount = loopCopies * (hasFeedbackRound ? 2 : 1) + (fromHash ? 1 : 0);
  // The feedback round stores up to one selected question for each row, as [index, tokens] with escaped quotes.
  const selectedBytes = hasFeedbackRound
    ? trainingRows.reduce((sum, { tokens }) => sum + 12 + tokens.join().length + 4 * tokens.length, 0)
    : 0;
  const headerBytes = descriptionBytes + selectedBytes + HEADER_RESERVE_BYTES;
  const modelBytes = headerBytes + tensorBytes;
  return { modelBytes, checkpointBytes: modelBytes + copyCount * networkBytes, headerBytes };
}
