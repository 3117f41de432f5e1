import type { ComputeOptions } from "../../engine/computeInfo.ts";
import { InputError } from "../../errors.ts";
import { openEngine, type Engine } from "../../lab/compute.ts";
import { isFineTuning } from "../../lab/fineTuning.ts";
import { readModel, type Model } from "../../lab/models.ts";
import type { TrainingSettings } from "../../lab/settings.ts";
import { startRun } from "../../lab/train.ts";
import { NO_PROGRESS } from "../runs/progress.ts";
import type { Identity, RunData, RunRecord } from "../runs/runRecord.ts";
import { rowsToPin } from "../runs/snapshots.ts";
import { assertRunExportable, fromJson, writeRunFile } from "../storage/runFile.ts";
import { loadRun } from "../storage/savedRuns.ts";
import { loadAsset } from "./assets.ts";
import { fetchRunData } from "./dataPort.ts";
import { RunControl, type Command } from "./runControl.ts";
import { TrainingSession, type RunReport } from "./trainingSession.ts";

type OnReport = (report: RunReport) => Promise<void> | void;

export interface NewRun extends Identity {
  settings: TrainingSettings;
  from?: { name: string; model: Model };
}

let device: { key: string; engine: Promise<Engine> } | undefined;
let hosted: { control: RunControl; session?: TrainingSession } | undefined;

function engineFor(options: ComputeOptions): Promise<Engine> {
  const key = JSON.stringify(options);
  if (device?.key !== key) {
    // An engine that failed to open has been reported already, and has nothing to close.
    const closed = device?.engine.then(
      (engine) => engine.close(),
      () => {},
    );
    device = { key, engine: Promise.resolve(closed).then(() => openEngine(options)) };
  }
  return device.engine;
}

export const openDevice = async (options: ComputeOptions) => (await engineFor(options)).info;

/** Takes a lock and keeps it for as long as this worker lives. */
export const holdLock = (name: string): Promise<void> =>
  new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));

async function begin(engine: Engine, { from, ...wanted }: NewRun, dataPort: MessagePort) {
  const fineTunes = isFineTuning(from, wanted.settings);
  const { rows, ownSplit } = await fetchRunData(dataPort, { fineTunes, withFacts: wanted.settings.system === "joint" });
  const run = await startRun(engine, { ...rows, settings: wanted.settings, from: from?.model, loadAsset });
  try {
    assertRunExportable(run.estimateFileSizes(), rows);
  } catch (error) {
    run.close();
    throw error;
  }
  const { settings, totalSteps, trainingRows, rowsWithoutSubject, generatedQuestions, parameters } = run;
  const record: RunRecord = {
    ...wanted,
    ...{ settings, totalSteps, trainingRows, rowsWithoutSubject, generatedQuestions, parameters },
    // Evaluate warns of a model that has learnt from another split than the one in view.
    trainedOn: ownSplit ? `${wanted.trainedOn} whole` : wanted.trainedOn,
    dataName: rows.dataName,
    from: from?.name,
    unvalidated: rows.valid.length === 0,
    pinnedRows: rowsToPin(rows.valid.length > 0 ? rows.valid : rows.train),
    progress: NO_PROGRESS,
    snapshots: [],
  };
  return { run, record, data: { rows, saved: false } };
}

async function resume(engine: Engine, id: string) {
  const { record, checkpoint, data } = await loadRun(id);
  if (!checkpoint || !data) throw new InputError(`${record.name} has ended already.`);
  const rows: RunData = fromJson(data);
  const run = await startRun(engine, { ...rows, settings: record.settings, resume: readModel(checkpoint), loadAsset });
  return { run, record, data: { rows, saved: true } };
}

/** Holds a new run, or the saved one of that id, until it ends or is closed. */
export async function hostRun(
  { wanted, options, first }: { wanted: NewRun | string; options: ComputeOptions; first: Command },
  onReport: OnReport,
  dataPort?: MessagePort,
): Promise<void> {
  const control = new RunControl();
  control.give(first);
  hosted = { control };
  try {
    const engine = await engineFor(options);
    const opening = typeof wanted === "string" ? resume(engine, wanted) : begin(engine, wanted, dataPort!);
    const { run, record, data } = await opening;
    hosted.session = new TrainingSession(run, record, data, control, onReport);
    await hosted.session.drive();
    run.close();
  } finally {
    hosted = undefined;
  }
}

export const commandRun = (command: Command): void => hosted?.control.give(command);

/** The file of the run that is held, which needs no storage. Nothing if there is none. */
export function exportHostedRun(): Promise<Blob> | undefined {
  const { control, session } = hosted ?? {};
  return session && control?.atRest(async () => new Blob([writeRunFile(await session.bundle())]));
}
