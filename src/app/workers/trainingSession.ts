import { InputError } from "../../errors.ts";
import { writeModel, type Model } from "../../lab/models.ts";
import type { Run } from "../../lab/train.ts";
import type { FeedbackProgress, StepEvent, TrainingEvent } from "../../train/events.ts";
import { messageOf } from "../format.ts";
import { withEvent } from "../runs/progress.ts";
import type { RunData, RunRecord } from "../runs/runRecord.ts";
import { withSnapshot, type Snapshot } from "../runs/snapshots.ts";
import { toJson } from "../storage/runFile.ts";
import { saveRun, type RunBundle } from "../storage/savedRuns.ts";
import { Pace } from "./pace.ts";
import { yieldToMessages, type RunControl } from "./runControl.ts";

/** Work that is no update, with how far it is. */
export interface Task {
  text: string;
  share: number;
}

export interface RunReport {
  status: "starting" | "running" | "paused" | "finished" | "failed";
  /** What has changed in the run's record. Snapshots are large, so only the new ones come. */
  changes?: Partial<RunRecord>;
  snapshots?: Snapshot[];
  task?: Task;
  /** After a single step: that update, with its detail. */
  update?: StepEvent;
  /** After a save: the weights, and why they are not in storage, if they are not. */
  saved?: { model?: Model; error?: string };
}

const REPORT_INTERVAL_MS = 500;
const SAVES = { share: 0.01, leastMs: 1500, mostMs: 30_000 };
const SNAPSHOTS = { share: 0.005, leastMs: 1000, mostMs: 10_000 };
/** The first updates change the most, so a snapshot is also taken whenever their number has grown by this much. */
const SNAPSHOT_GROWTH = 1.4;

const FEEDBACK_TEXTS: Record<FeedbackProgress["task"], string> = {
  selecting: "Feedback round: selecting questions",
  training: "Feedback round: learning from them",
};

function taskOf(event: TrainingEvent): Task | undefined {
  if (event.kind === "transe") return { text: "Learning TransE vectors", share: event.epoch / event.epochs };
  if (event.kind === "feedbackProgress") return { text: FEEDBACK_TEXTS[event.task], share: event.done / event.total };
}

function allFinite(values: Float32Array): boolean {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i];
  return Number.isFinite(sum);
}

/** Drives one run for the page: play, pause and single steps, with throttled reports and saves. */
export class TrainingSession {
  private readonly run: Run;
  private record: RunRecord;
  private readonly data: { rows: RunData; saved: boolean };
  private readonly control: RunControl;
  private readonly onReport: (report: RunReport) => Promise<void> | void;
  private readonly saves = new Pace(SAVES);
  private readonly snapshots = new Pace(SNAPSHOTS);
  private unsent: Snapshot[] = [];
  private task?: Task;
  private reportedAt = 0;
  private reportedTask?: string;
  private lastEventAt = 0;

  constructor(
    run: Run,
    record: RunRecord,
    data: { rows: RunData; saved: boolean },
    control: RunControl,
    onReport: (report: RunReport) => Promise<void> | void,
  ) {
    this.run = run;
    this.record = record;
    this.data = data;
    this.control = control;
    this.onReport = onReport;
  }

  /** Resolves when the run has ended or is closed, and rejects if its device fails. */
  async drive(): Promise<void> {
    const { control } = this;
    try {
      await this.onReport({ status: control.playing ? "running" : "paused", changes: this.record });
      if (this.record.snapshots.length === 0) await this.takeSnapshot();
      while (!control.closed && !this.record.ending) {
        await control.idle();
        if (control.moving) await this.advance();
        await this.doErrands();
      }
    } catch (error) {
      // The run's own verdict, such as a loss that is no number, would only come again after a restart.
      if (!(error instanceof InputError)) throw error;
      this.record = { ...this.record, ending: { finished: false, error: error.message } };
      await this.report("failed", { saved: await this.save() });
      await this.doErrands();
    }
  }

  /** The run as it stands, with all that resumes it. */
  async bundle(): Promise<RunBundle> {
    return { ...(await this.parts()).bundle, data: this.record.ending ? undefined : toJson(this.data.rows) };
  }

  private async advance(): Promise<void> {
    const { control } = this;
    let update: StepEvent | undefined;
    this.lastEventAt = performance.now();
    if (control.playing) void this.report("running");
    while (control.moving && !this.record.ending) {
      const single = !control.playing;
      this.run.runAhead(!single);
      this.run.inspect(single);
      const event = await this.next();
      const leadsUp = event?.kind === "validation" || event?.kind === "transe";
      if (single && !leadsUp) control.steps = Math.max(0, control.steps - 1);
      update = event?.kind === "step" && event.detail ? event : undefined;
      if (event && (control.playing || event.kind === "transe")) await this.doChores();
      await yieldToMessages();
    }
    await this.takeSnapshot();
    const saved = await this.save();
    await this.report(this.record.ending ? "finished" : "paused", { saved, update });
  }

  private async next(): Promise<TrainingEvent | undefined> {
    const { value: event } = await this.run.events.next();
    const now = performance.now();
    const seconds = (now - this.lastEventAt) / 1000;
    this.lastEventAt = now;
    this.task = event ? taskOf(event) : undefined;
    const change = event
      ? { progress: withEvent(this.record.progress, event, seconds) }
      : { ending: { finished: true as const } };
    this.record = { ...this.record, ...change };
    return event ?? undefined;
  }

  /** A GPU runs ahead of its events. Whatever reads the weights first lets the record catch up with them. */
  private async settle(): Promise<void> {
    this.run.runAhead(false);
    while (!this.record.ending && this.record.progress.step < this.run.issuedSteps()) await this.next();
  }

  private async doChores(): Promise<void> {
    const grown = this.record.progress.step >= SNAPSHOT_GROWTH * this.record.snapshots.at(-1)!.step;
    if (grown || this.snapshots.due) await this.takeSnapshot();
    await this.doErrands();
    const saved = this.saves.due || this.control.wantsSave ? await this.save() : undefined;
    const isNews = saved || this.task?.text !== this.reportedTask;
    if (isNews || performance.now() - this.reportedAt >= REPORT_INTERVAL_MS) void this.report("running", { saved });
  }

  private async doErrands(): Promise<void> {
    for (const errand of this.control.errands.splice(0)) await errand();
  }

  private async takeSnapshot(): Promise<void> {
    await this.settle();
    const { progress, pinnedRows, snapshots } = this.record;
    if (snapshots.at(-1)?.step === progress.step) return;
    const written = await this.snapshots.time(() => this.run.ask(pinnedRows, { trace: true }));
    const snapshot = { step: progress.step, epoch: progress.epoch, written };
    this.unsent.push(snapshot);
    this.record = { ...this.record, snapshots: withSnapshot(snapshots, snapshot) };
  }

  private async parts(): Promise<{ model?: Model; bundle: RunBundle }> {
    await this.settle();
    const { ending, baselines = this.run.baselines() } = this.record;
    this.record = { ...this.record, baselines };
    const model = await this.run.model(ending ? "best" : "latest");
    // Such weights could not be read back, and must not take the place of the last good ones.
    if (!Object.values(model.weights).every(allFinite)) {
      if (ending?.finished === false) return { bundle: { record: this.record } };
      throw new InputError("The weights stopped being numbers. Train again with a lower learning rate.");
    }
    const checkpoint = ending ? undefined : writeModel(await this.run.checkpoint());
    return { model, bundle: { record: this.record, model: writeModel(model), checkpoint } };
  }

  /** Training goes on if storage fails: the save before stays, and the next one tries again. */
  private save(): Promise<RunReport["saved"]> {
    this.control.wantsSave = false;
    return this.saves.time(async () => {
      const { model, bundle } = await this.parts();
      const data = this.data.saved || this.record.ending ? undefined : toJson(this.data.rows);
      try {
        await saveRun({ ...bundle, data });
        this.data.saved = true;
        return { model };
      } catch (error) {
        return { model, error: messageOf(error) };
      }
    });
  }

  private async report(status: RunReport["status"], extras: Partial<RunReport> = {}): Promise<void> {
    const { progress, baselines, ending } = this.record;
    [this.reportedAt, this.reportedTask] = [performance.now(), this.task?.text];
    const snapshots = this.unsent.splice(0);
    await this.onReport({ status, changes: { progress, baselines, ending }, snapshots, task: this.task, ...extras });
  }
}
