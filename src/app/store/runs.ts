import { proxy } from "comlink";
import { create } from "zustand";
import { download, fileNameOf } from "../components/download.ts";
import { messageOf } from "../format.ts";
import { newId, type RunRecord } from "../runs/runRecord.ts";
import { withRunLock } from "../storage/runLock.ts";
import { deleteSaved, savedModels, savedRecords } from "../storage/savedRuns.ts";
import { storageWorker } from "../workers/storageClient.ts";
import { withTrainer } from "../workers/trainingClient.ts";
import { dropModel, markDownloaded, modelWithId, putModel, RUN_EXTENSION, unusedName } from "./models.ts";
import { useTraining } from "./training.ts";

interface RunsState {
  /** Oldest first. */
  runs: RunRecord[];
  /** The ids of the runs that are drawn beside the one in view. */
  compared: string[];
  error?: string;
}

export const useRuns = create<RunsState>(() => ({ runs: [], compared: [] }));

export const findRun = (id: string | null | undefined) => useRuns.getState().runs.find((run) => run.id === id);

export const showRunsError = (error: unknown) => useRuns.setState({ error: messageOf(error) });
export const dismissRunsError = () => useRuns.setState({ error: undefined });

export function putRun(run: RunRecord): void {
  useRuns.setState(({ runs }) => ({
    runs: [...runs.filter(({ id }) => id !== run.id), run].sort((a, b) => a.id.localeCompare(b.id)),
  }));
}

export function compareRun(id: string, wanted: boolean): void {
  useRuns.setState(({ compared }) => ({ compared: compared.filter((other) => other !== id).concat(wanted ? id : []) }));
}

export function nextRunName(): string {
  const numbers = useRuns.getState().runs.map(({ name }) => Number(/^Run (\d+)$/.exec(name)?.[1] ?? 0));
  return unusedName(`Run ${Math.max(0, ...numbers) + 1}`);
}

async function loadModel(id: string): Promise<void> {
  const saved = await storageWorker().loadModel(id);
  if (saved) putModel({ ...saved, name: modelWithId(id)?.name ?? unusedName(saved.name) });
}

const isAhead = (saved: RunRecord, known?: RunRecord): boolean =>
  !known || saved.progress.step > known.progress.step || Boolean(saved.ending && !known.ending);

/** Takes in the runs and models that storage has and this tab lacks: those of earlier visits and of other tabs. */
export async function loadSavedWork(): Promise<void> {
  const [records, modelIds] = await Promise.all([savedRecords.values(), savedModels.keys()]);
  const changed = records.filter((saved) => isAhead(saved, findRun(saved.id)));
  changed.forEach(putRun);
  const wanted = modelIds.filter((id) => !modelWithId(id) || changed.some((run) => run.id === id));
  // One model that cannot be read must not hide the others.
  for (const id of wanted) await loadModel(id).catch(showRunsError);
}

/** The run as this tab has it, which may be more than storage could take. */
function latestFileOf(run: RunRecord): Promise<Blob | undefined> | undefined {
  if (run.ending) return storageWorker().exportEndedRun(run, modelWithId(run.id)?.model);
  const { hosted, run: inView } = useTraining.getState();
  if (hosted && inView?.id === run.id) return withTrainer((api) => api.exportHostedRun());
}

export async function exportRun(run: RunRecord): Promise<void> {
  try {
    const latest = await latestFileOf(run);
    const file = latest ?? (await storageWorker().exportSavedRun(run.id));
    download(`ktg-${fileNameOf(run.name, RUN_EXTENSION.slice(1))}`, file);
    if (latest) markDownloaded(modelWithId(run.id));
  } catch (error) {
    showRunsError(error);
  }
}

export async function importRuns(files: File[]): Promise<void> {
  const errors: string[] = [];
  dismissRunsError();
  for (const file of files) {
    try {
      await storageWorker().importRun(file, newId(), proxy(unusedName));
      await loadSavedWork();
    } catch (error) {
      errors.push(`${file.name}: ${messageOf(error)}`);
    }
  }
  if (errors.length > 0) useRuns.setState({ error: errors.join(" ") });
}

/** Deletes a run with its model, or a model that was opened from a file. */
export async function deleteWork(work: { id: string; name: string }): Promise<void> {
  try {
    await withRunLock(work, () => deleteSaved(work.id));
    useRuns.setState(({ runs }) => ({ runs: runs.filter(({ id }) => id !== work.id), error: undefined }));
    compareRun(work.id, false);
    dropModel(work.id);
  } catch (error) {
    showRunsError(error);
  }
}
