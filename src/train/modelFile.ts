import { concatBytes } from "@noble/hashes/utils.js";
import type { ParameterSpec, Weights } from "../engine/parameters.ts";
import { InputError } from "../errors.ts";
import { jointSpecs } from "../models/joint/layers.ts";
import type { KtgModel } from "../models/ktg/ktg.ts";
import { Layout } from "../models/ktg/layout.ts";
import { TRANSE_WIDTH } from "../models/transe/fit.ts";
import type { Checkpoint, FeedbackCheckpoint, LoopCheckpoint } from "./checkpoint.ts";
import { type Description, descriptionSchema, type Model } from "./modelDescription.ts";
import { MalformedFile, readMetadata, readTensors, type StoredTensor, safetensorsPieces } from "./safetensors.ts";

const FORMAT = "ktg-playground";
const VERSION = 1;
const ORIGINAL = "original/";

/** How the header of every model file starts, after its 8-byte length. */
const HEADER_PREFIX = `{"__metadata__":{"format":"${FORMAT}"`;
export const MODEL_SIGNATURE_BYTES = 8 + HEADER_PREFIX.length;

export const hasModelSignature = (bytes: Uint8Array): boolean =>
  new TextDecoder().decode(bytes.subarray(8, MODEL_SIGNATURE_BYTES)) === HEADER_PREFIX;

const ktgSpecs = ({ architecture, vocabulary }: Omit<KtgModel, "weights">) =>
  new Layout(architecture, vocabulary).specs;

function networkSpecs(model: Description): ParameterSpec[] {
  return model.system === "ktg" ? ktgSpecs(model) : jointSpecs(model.architecture, model.vocabulary.outputs);
}

function tensorsOf(model: Description): ParameterSpec[] {
  if (model.system === "ktg") return networkSpecs(model);
  const { entities, relations } = model.transe;
  return [
    ...networkSpecs(model),
    { name: "entityVectors", rows: entities.length, columns: TRANSE_WIDTH, kind: "table" },
    { name: "relationVectors", rows: relations.length, columns: TRANSE_WIDTH, kind: "table" },
  ];
}

/** The bytes of `model`'s description, of its tensors, and of each copy of the network that a checkpoint adds. */
export function measureModelFile(model: Model): { headerBytes: number; tensorBytes: number; networkBytes: number } {
  const description = descriptionSchema.parse({ ...model, checkpoint: undefined });
  const countBytes = (specs: ParameterSpec[]) => specs.reduce((sum, { rows, columns }) => sum + 4 * rows * columns, 0);
  const originalSpecs = model.system === "ktg" && model.original ? ktgSpecs(model.original) : [];
  return {
    // The header is JSON that holds the description as a JSON string.
    headerBytes: new TextEncoder().encode(JSON.stringify(JSON.stringify(description))).length,
    tensorBytes: countBytes([...tensorsOf(description), ...originalSpecs]),
    networkBytes: countBytes(networkSpecs(description)),
  };
}

const scalesOf = (table: string): string => `${table}.scales`;

/** 16-bit weights, and a table as 8-bit rows with a scale each. */
function compacted({ name, rows, columns, kind }: ParameterSpec, values: Float32Array): [string, StoredTensor][] {
  const shape = [rows, columns];
  if (kind !== "table") return [[name, { dtype: "F16", shape, values }]];
  const scales = Float32Array.from({ length: rows }, (_, row) => {
    return (
      values.subarray(row * columns, (row + 1) * columns).reduce((most, x) => Math.max(most, Math.abs(x)), 1e-9) / 127
    );
  });
  return [
    [name, { dtype: "I8", shape, values: values.map((x, i) => Math.round(x / scales[Math.floor(i / columns)])) }],
    [scalesOf(name), { dtype: "F32", shape: [rows], values: scales }],
  ];
}

/** Gives each of a checkpoint's loops other `sets`. Their tensors are named by a prefix, the set and the parameter. */
function withSets<Loop extends object, Sets>(
  checkpoint: NoInfer<Loop> & { feedback?: Omit<FeedbackCheckpoint, "loop"> & { loop?: Loop } },
  setsOf: (loop: Loop, prefix: string) => Sets,
) {
  const changed = (loop: Loop, prefix: string) => ({ ...loop, sets: setsOf(loop, prefix) });
  const { feedback } = checkpoint;
  return {
    ...changed(checkpoint, ""),
    feedback: feedback && { ...feedback, loop: feedback.loop && changed(feedback.loop, "feedback/") },
  };
}

/**
 * A model file in pieces, which can be written out with no second copy of the weights. A compact file is for asking
 * and fine-tuning, so it holds no checkpoint.
 */
export function modelPieces(model: Model, { compact = false } = {}): Uint8Array[] {
  const { entityVectors, relationVectors } = model.system === "joint" ? model.transe : ({} as Record<string, never>);
  const all: Record<string, Float32Array> = { ...model.weights, entityVectors, relationVectors };
  const sets = new Map<string, Weights>();
  const nameSets = (loop: LoopCheckpoint, prefix: string) => {
    for (const [set, weights] of Object.entries(loop.sets)) sets.set(`${prefix}${set}/`, weights);
    return Object.keys(loop.sets);
  };
  // Parsing leaves out the tensors, and makes sure that no file is written that could not be read.
  const description = descriptionSchema.parse({
    ...model,
    checkpoint: compact ? undefined : model.checkpoint && withSets(model.checkpoint, nameSets),
  });
  const stored = (specs: ParameterSpec[], weights: Weights, prefix = "") =>
    specs.flatMap((spec): [string, StoredTensor][] => {
      const [name, values] = [prefix + spec.name, weights[spec.name]];
      return compact
        ? compacted({ ...spec, name }, values)
        : [[name, { dtype: "F32", shape: [spec.rows, spec.columns], values }]];
    });
  const original = model.system === "ktg" && model.original;
  const tensors = [
    ...stored(tensorsOf(description), all),
    ...(original ? stored(ktgSpecs(original), original.weights, ORIGINAL) : []),
    ...[...sets].flatMap(([prefix, weights]) => stored(networkSpecs(description), weights, prefix)),
  ];
  const metadata = { format: FORMAT, version: String(VERSION), model: JSON.stringify(description) };
  return safetensorsPieces({ metadata, tensors: Object.fromEntries(tensors) });
}

export function writeModel(model: Model, options?: { compact: boolean }): Uint8Array<ArrayBuffer> {
  return concatBytes(...modelPieces(model, options)) as Uint8Array<ArrayBuffer>;
}

function readDescription({ format, version, model }: Record<string, string>): Description {
  if (format !== FORMAT) throw new MalformedFile("it holds another program's weights");
  if (Number(version) > VERSION) {
    throw new InputError(`This model file has format ${version}, from a newer ktg-playground. Upgrade to open it.`);
  }
  try {
    return descriptionSchema.parse(JSON.parse(model));
  } catch {
    throw new MalformedFile("its description is damaged");
  }
}

function weightsFor({ name, rows, columns }: ParameterSpec, tensors: Record<string, StoredTensor>): Float32Array {
  const { dtype, shape, values } = tensors[name] ?? {};
  const scales = tensors[scalesOf(name)]?.values;
  if (String(shape) !== String([rows, columns]) || (dtype === "I8" && scales?.length !== rows)) {
    throw new MalformedFile(`its tensor "${name}" is missing or has the wrong shape`);
  }
  if (dtype === "I8") {
    for (let row = 0, i = 0; row < rows; row++) for (let k = 0; k < columns; k++) values[i++] *= scales[row];
  }
  return values;
}

export function readModel(bytes: Uint8Array): Model {
  try {
    const description = readDescription(readMetadata(bytes));
    const tensors = readTensors(bytes);
    const read = (specs: ParameterSpec[], prefix = ""): Weights =>
      Object.fromEntries(specs.map((spec) => [spec.name, weightsFor({ ...spec, name: prefix + spec.name }, tensors)]));
    const { entityVectors, relationVectors, ...weights } = read(tensorsOf(description));
    const readSets = ({ sets }: { sets: string[] }, prefix: string) =>
      Object.fromEntries(sets.map((set) => [set, read(networkSpecs(description), `${prefix}${set}/`)]));
    const checkpoint = description.checkpoint && (withSets(description.checkpoint, readSets) as unknown as Checkpoint);
    if (description.system === "ktg") {
      const original = description.original && {
        ...description.original,
        weights: read(ktgSpecs(description.original), ORIGINAL),
      };
      return { ...description, weights, checkpoint, original };
    }
    return { ...description, weights, checkpoint, transe: { ...description.transe, entityVectors, relationVectors } };
  } catch (error) {
    if (!(error instanceof MalformedFile)) throw error;
    throw new InputError(
      `This file cannot be opened as a model: ${error.message}. Choose a model saved by ktg-playground.`,
    );
  }
}
