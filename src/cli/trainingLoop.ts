import { constants } from "node:os";
import { setImmediate } from "node:timers/promises";
import { InputError } from "../errors.ts";
import type { Model } from "../lab/models.ts";
import type { Run } from "../lab/train.ts";
import type { FeedbackEvent, StepEvent, TrainingEvent, ValidationEvent } from "../train/events.ts";
import { counted, note, percent, status } from "./output.ts";
import { OutputChangedError } from "./outputFile.ts";
import { type Saved, savedOf } from "./resume.ts";

/** A validation can come on top of this, and the promise is a save a minute. */
const SAVE_INTERVAL_MS = 30_000;
/** Epochs of a few rows can be shorter than a save. They share one, so that the run does not go into saving. */
const LEAST_WORK_PER_SAVE = 4;
const STOP_SIGNALS = ["SIGINT", "SIGTERM"] as const;

export interface Outcome {
  /** The last update. Absent if there was none. */
  last?: StepEvent;
  rows: number;
  /** What the file now holds. Absent if it was not written. */
  saved?: Saved;
  stoppedBy?: (typeof STOP_SIGNALS)[number];
}

function validationLine({ step, epoch, loss, bleu4, reward, best }: ValidationEvent): string {
  const rewardPart = reward === undefined ? "" : `, reward ${percent(reward)}`;
  const scores = `validation loss ${loss.toFixed(3)}, BLEU-4 ${percent(bleu4)}${rewardPart}`;
  return `Epoch ${Number(epoch.toFixed(2))}, step ${step}: ${scores}${best ? " (best)" : ""}`;
}

function feedbackLine({ added, before, after, kept }: FeedbackEvent): string {
  const change = `the network's validation BLEU-4 went from ${percent(before)} to ${percent(after)}`;
  return `Feedback with ${counted(added, "selected question")}: ${change}, so the ${kept ? "new" : "old"} weights stay.`;
}

function lineOf(event: TrainingEvent, { totalSteps }: Run, rows: number): string {
  switch (event.kind) {
    case "transe":
      return `TransE: ${Math.floor(event.epoch)} of ${counted(event.epochs, "epoch")}`;
    case "validation":
      return validationLine(event);
    case "feedback":
      return feedbackLine(event);
    case "feedbackProgress":
      return `Feedback: ${event.task}, ${event.done} of ${event.total}`;
    case "step": {
      const figures = `loss ${event.loss.toFixed(3)}, ${(rows / event.seconds).toFixed(0)} rows/s`;
      return `Epoch ${Number(event.epoch.toFixed(2))}, step ${event.step} of ${totalSteps}: ${figures}`;
    }
  }
}

/** All of TransE counts as one epoch here, since its own are short and its vectors are large. */
function endsAnEpoch(event: TrainingEvent, validates: boolean): boolean {
  if (event.kind === "transe") return event.epoch === event.epochs;
  return event.kind === "step" ? !validates && Number.isInteger(event.epoch) : event.kind !== "feedbackProgress";
}

const isFinite = (weights: Model["weights"]) => Object.values(weights).every((values) => values.every(Number.isFinite));

/** Frees copies at once. The collector lets those of several saves pile up. */
function release(...copies: Model["weights"][]): void {
  for (const { buffer } of copies.flatMap((weights) => Object.values(weights))) (buffer as ArrayBuffer).transfer(0);
}

/** Drives a run to its end, or to Ctrl-C, and saves a checkpoint on the way and at the end. */
export async function trainAndSave(
  run: Run,
  { save, out, validates }: { save(model: Model): Promise<void>; out: string; validates: boolean },
): Promise<Outcome> {
  const outcome: Outcome = { rows: 0 };
  // The first signal stops the run after a save, and a second one exits at once.
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () =>
      outcome.stoppedBy ? process.exit(128 + constants.signals[signal]) : (outcome.stoppedBy = signal),
    );
  }

  let savedAt = performance.now();
  let saveMs = 0;
  let unsaved = false;
  async function saveNow(): Promise<void> {
    const started = performance.now();
    const model = await run.checkpoint();
    // A gradient can overflow one step before the loss does.
    if (!isFinite(model.checkpoint!.sets.latest)) {
      throw new InputError("The weights stopped being numbers. Train again with a lower learning rate.");
    }
    await save(model);
    release(model.checkpoint!.sets.means, model.checkpoint!.sets.variances);
    [outcome.saved, unsaved, savedAt] = [savedOf(model), false, performance.now()];
    saveMs = savedAt - started;
  }

  try {
    for await (const event of run.events) {
      if (event.kind === "step") [outcome.last, outcome.rows] = [event, outcome.rows + event.rows];
      unsaved = true;
      const endsEpoch = endsAnEpoch(event, validates);
      const due = endsEpoch ? Math.min(LEAST_WORK_PER_SAVE * saveMs, SAVE_INTERVAL_MS) : SAVE_INTERVAL_MS;
      if (performance.now() - savedAt >= due) await saveNow();
      (endsEpoch ? note : status)(lineOf(event, run, outcome.rows));
      // An update on WASM never leaves the microtask queue, so signals are heard only here.
      await setImmediate();
      if (outcome.stoppedBy) break;
    }
    if (unsaved) await saveNow();
  } catch (error) {
    const saved = error instanceof OutputChangedError ? undefined : outcome.saved;
    note(saved ? `${out} keeps the last good save, of step ${saved.steps}.` : `${out} is left as it was.`);
    throw error;
  }
  return outcome;
}
