import type { FeedbackEvent, StepEvent, TrainingEvent, ValidationEvent } from "../../train/events.ts";

/** The means of some successive updates. */
export type CurvePoint = Pick<StepEvent, "epoch" | "loss" | "wordLoss" | "typeLoss"> &
  Partial<NonNullable<StepEvent["selfCritical"]>> & { updates: number };

/** A run's events, boiled down so that a report stays the same size however long the run is. */
export interface Progress {
  step: number;
  epoch: number;
  rows: number;
  /** Time spent on the updates alone, as the command line counts it. */
  updateSeconds: number;
  /** Time spent playing, validation, pictures and saving included. */
  seconds: number;
  curve: CurvePoint[];
  validations: ValidationEvent[];
  feedback?: FeedbackEvent;
}

export const NO_PROGRESS: Progress = {
  step: 0,
  epoch: 0,
  rows: 0,
  updateSeconds: 0,
  seconds: 0,
  curve: [],
  validations: [],
};

export const MOST_CURVE_POINTS = 128;

function merged(a: CurvePoint, b: CurvePoint): CurvePoint {
  const updates = a.updates + b.updates;
  const keys = Object.keys(a) as (keyof CurvePoint)[];
  const means = keys.map((key) => [key, (a[key]! * a.updates + b[key]! * b.updates) / updates]);
  return { ...Object.fromEntries(means), updates };
}

function extended(curve: CurvePoint[], update: CurvePoint): CurvePoint[] {
  const last = curve.at(-1);
  if (last && last.updates < curve[0].updates) return curve.with(-1, merged(last, update));
  if (curve.length < MOST_CURVE_POINTS) return [...curve, update];
  return [...curve.flatMap((point, index) => (index % 2 === 0 ? merged(point, curve[index + 1]) : [])), update];
}

/** `seconds` is the time since the event before. */
export function withEvent(before: Progress, event: TrainingEvent, seconds: number): Progress {
  const progress = { ...before, seconds: before.seconds + seconds };
  switch (event.kind) {
    case "step": {
      const { step, epoch, loss, wordLoss, typeLoss, selfCritical } = event;
      const curve = extended(before.curve, { epoch, loss, wordLoss, typeLoss, ...selfCritical, updates: 1 });
      return { ...progress, step, epoch, curve, rows: before.rows + event.rows, updateSeconds: event.seconds };
    }
    case "validation":
      // A run that resumes at its very end does its last validation again.
      return { ...progress, validations: [...before.validations.filter(({ step }) => step < event.step), event] };
    case "feedback":
      return { ...progress, feedback: event };
    case "feedbackProgress":
      return progress;
    case "transe":
      // Its time would count towards that of the updates that are left.
      return before;
  }
}

export const rowsPerSecond = ({ rows, updateSeconds }: Progress): number => updateSeconds && rows / updateSeconds;

export const secondsLeft = ({ step, seconds }: Progress, totalSteps: number): number =>
  step && (seconds / step) * (totalSteps - step);

export const bestValidation = ({ validations }: Progress) => validations.findLast(({ best }) => best);
