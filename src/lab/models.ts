export type { Model } from "../train/modelDescription.ts";
export { hasModelSignature, MODEL_SIGNATURE_BYTES, modelPieces, readModel, writeModel } from "../train/modelFile.ts";
export { assertModelFileSize, assertWritableSize } from "../train/modelFileLimits.ts";

/** Under public/. */
export const SHIPPED_MODEL = "models/default.safetensors";
