import { InputError } from "../errors.ts";
import { assertModelFileSize, modelPieces, readModel, SHIPPED_MODEL, type Model } from "../lab/models.ts";
import { loadAsset } from "./assets.ts";
import { readInput } from "./files.ts";
import { openOutputFile, OutputChangedError, type OutputFile } from "./outputFile.ts";

/** A model file, or the shipped model for "default". */
export async function loadModel(path: string): Promise<Model> {
  const bytes =
    path === "default" ? await loadAsset(SHIPPED_MODEL) : (await readInput(path, assertModelFileSize)).bytes;
  try {
    return readModel(bytes);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error;
  }
}

/** If another program has written `path` meanwhile, saves `model` beside it and throws, so that neither is lost. */
export async function saveModel(output: OutputFile, path: string, model: Model): Promise<void> {
  const chunks = modelPieces(model);
  try {
    await output.write(chunks);
  } catch (error) {
    if (!(error instanceof OutputChangedError)) throw error;
    const recoveryPath = `${path}.recovered-${crypto.randomUUID().slice(0, 8)}.safetensors`;
    await using recoveryFile = await openOutputFile(recoveryPath);
    await recoveryFile.write(chunks);
    throw new OutputChangedError(`${error.message} The model is saved as ${recoveryPath}.`);
  }
}
