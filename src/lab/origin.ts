/** What a run was made from, so that it resumes with nothing else. */
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Row } from "../data/row.ts";
import { InputError } from "../errors.ts";
import type { Checkpoint } from "../train/checkpoint.ts";
import type { About, Model } from "../train/modelDescription.ts";
import type { RunInput } from "./newModel.ts";

export type Origin = Pick<About, "dataHash" | "validRows" | "fromHash">;

function hashOfRows(rows: Row[]): string {
  const hash = sha256.create();
  for (let first = 0; first < rows.length; first += 1000) {
    hash.update(utf8ToBytes(JSON.stringify(rows.slice(first, first + 1000))));
  }
  return bytesToHex(hash.digest());
}

function hashOfWeights({ weights }: Model): string {
  const hash = sha256.create();
  for (const name of Object.keys(weights).sort()) {
    const { buffer, byteOffset, byteLength } = weights[name];
    hash.update(new Uint8Array(buffer, byteOffset, byteLength));
  }
  return bytesToHex(hash.digest());
}

export function originOf({
  train,
  valid,
  from,
  resume,
}: Pick<RunInput, "train" | "valid" | "from" | "resume">): Origin {
  return {
    dataHash: hashOfRows([...train, ...valid]),
    validRows: valid.length,
    fromHash: resume ? resume.about.fromHash : from ? hashOfWeights(from) : null,
  };
}

export const hasSameRows = ({ about }: Model, { dataHash, validRows }: Origin): boolean =>
  about.dataHash === dataHash && (about.validRows ?? validRows) === validRows;

/** True also for a file that does not record its start. */
export function startedFrom(resume: Model, from: Model): boolean {
  const { fromHash } = resume.about;
  if (!fromHash) return fromHash === undefined;
  // A model that is fine-tuned in place has been replaced by the run itself.
  return [fromHash, hashOfWeights(resume)].includes(hashOfWeights(from));
}

function checkStart(resume: Model, from: Model): void {
  if (startedFrom(resume, from)) return;
  throw new InputError(
    `This run was started from ${resume.about.fromHash ? "another model" : "scratch"}. ` +
      "Leave --from out to go on with it, or --resume to start a new run.",
  );
}

/** What the main loop resumes from. Throws InputError if there is no checkpoint, or the input is not its run's. */
export function checkpointToResume(resume: Model, from: Model | undefined, origin: Origin): Checkpoint {
  const { checkpoint, about, weights } = resume;
  if (!checkpoint) {
    throw new InputError("This model was saved without its run, so it cannot resume. Fine-tune it instead.");
  }
  if (from) checkStart(resume, from);
  if (!hasSameRows(resume, origin)) {
    throw new InputError(
      `This run was trained on other rows (${about.data}). Give the same data and split, or fine-tune it.`,
    );
  }
  return { ...checkpoint, transeEpoch: undefined, feedback: undefined, sets: { best: weights, ...checkpoint.sets } };
}
