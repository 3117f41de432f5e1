import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { InputError } from "../../errors.ts";
import { assertWritableSize } from "../../lab/models.ts";
import type { RunFileSizes } from "../../train/runFileSizes.ts";
import type { RunData } from "../runs/runRecord.ts";
import type { RunBundle } from "./savedRuns.ts";

const FORMAT = "ktg-playground run";
const VERSION = 1;
const MANIFEST = "manifest.json";
/** For the manifest and the zip headers. */
const ARCHIVE_OVERHEAD_BYTES = 4096;
/** For the run record, with its curves and snapshots. */
const RECORD_RESERVE_BYTES = 50e6;
/** The rows are stored as one JSON string, and V8 limits a string to about 536 million characters. */
const MAX_DATA_BYTES = 500e6;
const NAMES = {
  record: "run.json",
  model: "model.safetensors",
  checkpoint: "checkpoint.safetensors",
  data: "data.json",
};

export const toJson = (value: unknown): Uint8Array => strToU8(JSON.stringify(value));
export const fromJson = (bytes: Uint8Array) => JSON.parse(strFromU8(bytes));

const hashOf = (bytes: Uint8Array): string => bytesToHex(sha256(bytes));

/** Throws if a run with these model files and `data` could outgrow what `readRunFile` can open. */
export function assertRunExportable({ modelBytes, checkpointBytes, headerBytes }: RunFileSizes, data: RunData): void {
  const dataBytes = [...data.train, ...data.valid].reduce((sum, row) => sum + toJson(row).length + 1, 0);
  if (dataBytes > MAX_DATA_BYTES) {
    throw new InputError(
      `This run's rows are over the limit of ${MAX_DATA_BYTES / 1e6} MB for a saved run. Use less data.`,
    );
  }
  assertWritableSize(modelBytes + checkpointBytes + dataBytes + RECORD_RESERVE_BYTES, headerBytes);
}

/** A zip archive of the run's parts and their hashes. Weights hardly compress, so nothing is. */
export function writeRunFile(bundle: RunBundle): Uint8Array<ArrayBuffer> {
  const parts = Object.entries({ ...bundle, record: toJson(bundle.record) }).flatMap(([part, bytes]) =>
    bytes ? [[NAMES[part as keyof RunBundle], bytes] as const] : [],
  );
  assertWritableSize(parts.reduce((sum, [, bytes]) => sum + bytes.length, ARCHIVE_OVERHEAD_BYTES));
  const hashes = Object.fromEntries(parts.map(([name, bytes]) => [name, hashOf(bytes)]));
  const files = { [MANIFEST]: toJson({ format: FORMAT, version: VERSION, hashes }), ...Object.fromEntries(parts) };
  return zipSync(files, { level: 0 }) as Uint8Array<ArrayBuffer>;
}

function unpack(bytes: Uint8Array): RunBundle {
  // Skipping compressed entries keeps a small file from unpacking into a huge one.
  const files = unzipSync(bytes, { filter: ({ compression }) => compression === 0 });
  const { format, version, hashes } = fromJson(files[MANIFEST]);
  if (format !== FORMAT) throw new Error("Another format");
  if (version > VERSION) throw new InputError("This run comes from a newer ktg-playground. Upgrade to open it.");
  const [record, model, checkpoint, data] = Object.values(NAMES).map((name) => {
    if (hashes[name] !== (files[name] && hashOf(files[name]))) throw new Error("A wrong hash");
    return files[name];
  });
  return { record: fromJson(record), model, checkpoint, data };
}

export function readRunFile(bytes: Uint8Array): RunBundle {
  try {
    return unpack(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError("This file is damaged or is not a run. Choose one that Export wrote.", { cause: error });
  }
}
