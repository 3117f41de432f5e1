import { InputError } from "../../errors.ts";
import type { Identity, RunRecord } from "../runs/runRecord.ts";
import { saveTogether, shelf } from "./shelf.ts";

/** A run as it is stored and exported. The model and the checkpoint are model files, and the data is JSON. */
export interface RunBundle {
  record: RunRecord;
  /** Absent if the run failed before it had any weights worth keeping. */
  model?: Uint8Array;
  /** These two let it resume, and go once it has ended. */
  checkpoint?: Uint8Array;
  data?: Uint8Array;
}

export const savedRecords = shelf<RunRecord>("runs");
export const savedModels = shelf<Identity & { bytes: Uint8Array }>("models");
const checkpoints = shelf<Uint8Array>("checkpoints");
const runData = shelf<Uint8Array>("run data");

/** A part that is left out stays as it was saved before. */
export function saveRun({ record, model, checkpoint, data }: RunBundle): Promise<void> {
  const { id, name, trainedOn, ending } = record;
  const changes = [savedRecords.putting(id, record)];
  if (model) changes.push(savedModels.putting(id, { id, name, trainedOn, bytes: model }));
  if (checkpoint) changes.push(checkpoints.putting(id, checkpoint));
  if (data) changes.push(runData.putting(id, data));
  if (ending) changes.push(checkpoints.deleting(id), runData.deleting(id));
  return saveTogether(changes);
}

export async function loadRun(id: string): Promise<RunBundle> {
  const reads = [savedRecords.get(id), savedModels.get(id), checkpoints.get(id), runData.get(id)] as const;
  const [record, model, checkpoint, data] = await Promise.all(reads);
  if (!record) throw new InputError("This run is not in the browser’s storage, so it cannot go on. Start a new one.");
  return { record, model: model?.bytes, checkpoint, data };
}

/** Deletes a run with its model, or a model that has no run. */
export const deleteSaved = (id: string): Promise<void> =>
  saveTogether([savedRecords, savedModels, checkpoints, runData].map(({ deleting }) => deleting(id)));
