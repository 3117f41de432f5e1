import { expose } from "comlink";
import { assertModelFileSize, readModel, writeModel, type Model } from "../../lab/models.ts";
import type { Identity, RunRecord } from "../runs/runRecord.ts";
import { readRunFile, writeRunFile } from "../storage/runFile.ts";
import { loadRun, savedModels, saveRun } from "../storage/savedRuns.ts";

async function bytesOf(file: File): Promise<Uint8Array> {
  assertModelFileSize("This file", file.size);
  return new Uint8Array(await file.arrayBuffer());
}

const api = {
  readModelFile: async (file: File) => readModel(await bytesOf(file)),

  writeModelFile: (model: Model) => new Blob([writeModel(model)]),

  keepModelFile: async (identity: Identity, file: File) =>
    savedModels.put(identity.id, { ...identity, bytes: await bytesOf(file) }),

  async loadModel(id: string) {
    const saved = await savedModels.get(id);
    if (!saved) return;
    const { bytes, ...identity } = saved;
    return { ...identity, model: readModel(bytes) };
  },

  exportEndedRun: (record: RunRecord, model?: Model) =>
    new Blob([writeRunFile({ record, model: model && writeModel(model) })]),

  exportSavedRun: async (id: string) => new Blob([writeRunFile(await loadRun(id))]),

  async importRun(file: File, id: string, rename: (name: string) => Promise<string> | string) {
    const bundle = readRunFile(await bytesOf(file));
    // A model that cannot be read is refused here, and not at every later visit.
    if (bundle.model) readModel(bundle.model);
    await saveRun({ ...bundle, record: { ...bundle.record, id, name: await rename(bundle.record.name) } });
  },
};

export type StorageApi = typeof api;

expose(api);
