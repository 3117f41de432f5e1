import type { Row } from "../../data/row.ts";
import type { Run, RunInput } from "../../lab/train.ts";
import type { Progress } from "./progress.ts";
import type { Snapshot } from "./snapshots.ts";

/** What a run and its model share. */
export interface Identity {
  /** Unique, and ordered by time. */
  id: string;
  name: string;
  /** The key of the split data set that was learnt from. */
  trainedOn?: string;
}

export type RunFacts = Pick<
  Run,
  "settings" | "totalSteps" | "trainingRows" | "rowsWithoutSubject" | "generatedQuestions" | "parameters"
>;

/** All that the page shows of a run, as plain data. */
export interface RunRecord extends Identity, RunFacts {
  dataName: string;
  /** The name of the model that it started from. */
  from?: string;
  pinnedRows: Row[];
  /** True if it has no rows to validate on. */
  unvalidated?: boolean;
  /** Validation BLEU-4 of the generators that need no network, by name. */
  baselines?: Record<string, number>;
  progress: Progress;
  snapshots: Snapshot[];
  /** Absent while it can be resumed. */
  ending?: { finished: true } | { finished: false; error: string };
}

export type RunData = Pick<RunInput, "train" | "valid" | "dataName" | "tokenisation">;

export const newId = (): string => `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
