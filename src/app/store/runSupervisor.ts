import { proxy } from "comlink";
import { InputError } from "../../errors.ts";
import { formatCount, messageOf } from "../format.ts";
import type { Identity, RunRecord } from "../runs/runRecord.ts";
import { withSnapshot } from "../runs/snapshots.ts";
import { withRunLock } from "../storage/runLock.ts";
import { connectToData } from "../workers/clients.ts";
import type { Command } from "../workers/runControl.ts";
import { withTrainer } from "../workers/trainingClient.ts";
import type { NewRun } from "../workers/trainingHost.ts";
import type { RunReport } from "../workers/trainingSession.ts";
import { useData } from "./data.ts";
import { deviceOptions, restartDevice } from "./device.ts";
import { modelWithId, putModel, unusedName } from "./models.ts";
import { findRun, loadSavedWork, putRun, showRunsError } from "./runs.ts";
import { useTraining, type TrainingState } from "./training.ts";

/** Faults in a row, with no save between them, after which a restart is given up. */
const MOST_FAULTS = 3;

export function statusOf({ ending }: RunRecord): TrainingState["status"] {
  if (!ending) return "paused";
  return ending.finished ? "finished" : "failed";
}

/** Sees one run through the training worker, and takes it back to its last save if the worker or the GPU dies. */
export class RunSupervisor {
  private readonly wanted: NewRun | Identity;
  private intent: Command;
  /** Settles when the worker has let go of the run. */
  readonly done: Promise<void>;
  private faults = 0;
  private fault?: string;
  private closing = false;
  private saved: boolean;

  constructor(wanted: NewRun | Identity, intent: Command, isNew: boolean) {
    this.wanted = wanted;
    this.intent = intent;
    this.saved = !isNew;
    useTraining.setState({ status: "starting", run: findRun(wanted.id), hosted: true }, true);
    this.done = withRunLock(wanted, () => this.host()).then(
      () => this.letGo(),
      (error) => this.letGo(messageOf(error)),
    );
  }

  give(command: Command): void {
    if (command !== "save") this.intent = command;
    // If the worker dies meanwhile, `host` hears of it too.
    withTrainer((api) => api.commandRun(command)).catch(() => {});
  }

  /** Pauses and saves. A run that is still being prepared has nothing to save, and ends at once. */
  close(): Promise<void> {
    this.closing = true;
    if (useTraining.getState().status === "starting") restartDevice();
    else this.give("close");
    return this.done;
  }

  private async host(): Promise<void> {
    // Another tab may have taken the run further, or to its end.
    if (this.saved) await loadSavedWork().catch(showRunsError);
    while (!findRun(this.wanted.id)?.ending) {
      try {
        return await this.attempt();
      } catch (error) {
        if ((error as Error).name === "InputError") throw error;
        restartDevice();
        if (this.closing) return;
        if (++this.faults >= MOST_FAULTS) throw error;
        this.fault = (error as Error).message.replace(/[.:\s]*$/, ".");
        if (this.intent === "step") this.intent = "pause";
        useTraining.setState({ status: "starting", update: undefined });
      }
    }
  }

  private async attempt(): Promise<void> {
    const wanted = this.saved ? this.wanted.id : (this.wanted as NewRun);
    if (!this.saved && this.wanted.trainedOn !== useData.getState().loaded?.key) {
      throw new InputError(`${this.wanted.name} stopped before its first save, and its data is no longer loaded.`);
    }
    const dataPort = this.saved ? undefined : await connectToData();
    if (this.closing) return;
    const request = { wanted, options: deviceOptions(), first: this.intent };
    const onReport = proxy((report: RunReport) => this.take(report));
    await withTrainer((api) => api.hostRun(request, onReport, dataPort));
  }

  private take({ status, changes, snapshots = [], task, update, saved }: RunReport): void {
    if (!changes) return useTraining.setState({ status, task });
    const merged = { ...findRun(this.wanted.id), ...changes } as RunRecord;
    const run = { ...merged, snapshots: snapshots.reduce(withSnapshot, merged.snapshots) };
    const state: Partial<TrainingState> = { status, run, task, update };
    if (this.fault) state.recovery = `${this.fault} ${run.name} went on from update ${formatCount(run.progress.step)}.`;
    this.fault = undefined;
    if (saved) {
      const { id, trainedOn, name } = run;
      const unsaved = Boolean(saved.error);
      const modelName = modelWithId(id)?.name ?? unusedName(name);
      if (saved.model) putModel({ id, trainedOn, name: modelName, model: saved.model, unsaved });
      state.saveError = saved.error;
      this.saved ||= !unsaved;
      this.faults = 0;
    }
    putRun(run);
    useTraining.setState(state);
  }

  private letGo(error?: string): void {
    const run = findRun(this.wanted.id);
    useTraining.setState({ status: run ? statusOf(run) : "idle", run, hosted: false, task: undefined, error });
  }
}
