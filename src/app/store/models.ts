import { create } from "zustand";
import type { Model } from "../../lab/models.ts";
import { download, fileNameOf } from "../components/download.ts";
import { messageOf } from "../format.ts";
import { newId } from "../runs/runRecord.ts";
import { askWorker } from "../workers/clients.ts";
import { storageWorker } from "../workers/storageClient.ts";

export const MODEL_EXTENSION = ".safetensors";
export const RUN_EXTENSION = ".ktgrun";
export const SHIPPED_NAME = "Shipped model";

export interface ModelEntry {
  /** Unique among the page's models. */
  name: string;
  /** Plain data, which any worker can take and open. */
  model: Model;
  /** Its key in the browser's storage, which it shares with its run. The shipped model has none. */
  id?: string;
  /** For a model trained here: the key of the split data set that it learnt from. */
  trainedOn?: string;
  /** True while these weights exist only in this tab, since storage failed. */
  unsaved?: boolean;
}

interface ModelsState {
  entries: ModelEntry[];
  /** The name of the model that Ask uses. */
  asked?: string;
  error?: string;
}

export const useModels = create<ModelsState>(() => ({ entries: [] }));

export const findModel = (name: string | undefined, { entries } = useModels.getState()) =>
  entries.find((entry) => entry.name === name);

export const modelWithId = (id: string | undefined, { entries } = useModels.getState()) =>
  entries.find((entry) => id !== undefined && entry.id === id);

/** Adds a model, or replaces the one of the same name. */
export function putModel(entry: ModelEntry) {
  useModels.setState(({ entries }) => ({
    entries: findModel(entry.name)
      ? entries.map((old) => (old.name === entry.name ? entry : old))
      : [...entries, entry],
  }));
}

export function dropModel(id: string) {
  useModels.setState(({ entries, asked }) => {
    const left = entries.filter((entry) => entry.id !== id);
    return { entries: left, asked: left.some(({ name }) => name === asked) ? asked : left[0]?.name };
  });
}

export function unusedName(wanted: string): string {
  let name = wanted;
  for (let copy = 2; findModel(name); copy++) name = `${wanted} (${copy})`;
  return name;
}

export const askModel = (name: string) => useModels.setState({ asked: name });

export const dismissModelError = () => useModels.setState({ error: undefined });

export async function loadShippedModel() {
  try {
    putModel({ name: SHIPPED_NAME, model: await askWorker().readShippedModel() });
    useModels.setState(({ asked }) => ({ asked: asked ?? SHIPPED_NAME }));
  } catch (error) {
    useModels.setState({ error: messageOf(error) });
  }
}

export async function openModelFile(file: File) {
  try {
    const model = await storageWorker().readModelFile(file);
    const identity = { id: newId(), name: unusedName(file.name) };
    putModel({ ...identity, model });
    useModels.setState({ asked: identity.name, error: undefined });
    await storageWorker()
      .keepModelFile(identity, file)
      .catch((error) => useModels.setState({ error: `${messageOf(error)} ${file.name} is open until you reload.` }));
  } catch (error) {
    useModels.setState({ error: `${file.name}: ${messageOf(error)}` });
  }
}

/** The user has these weights in a file now, so leaving the page loses nothing. */
export function markDownloaded(entry: ModelEntry | undefined) {
  if (entry?.unsaved && findModel(entry.name) === entry) putModel({ ...entry, unsaved: false });
}

export async function downloadModel(entry: ModelEntry) {
  const { name, model } = entry;
  try {
    const fileName = name.endsWith(MODEL_EXTENSION) ? name : `ktg-${fileNameOf(name, MODEL_EXTENSION.slice(1))}`;
    download(fileName, await storageWorker().writeModelFile(model));
    markDownloaded(entry);
  } catch (error) {
    useModels.setState({ error: messageOf(error) });
  }
}

window.addEventListener("beforeunload", (event) => {
  if (useModels.getState().entries.some((entry) => entry.unsaved)) event.preventDefault();
});
