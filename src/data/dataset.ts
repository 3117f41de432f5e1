import type { Tokenisation } from "../text/tokenisations.ts";
import type { Row } from "./row.ts";

export interface InputFile {
  /** May hold folders, as in "standard/train.txt". */
  name: string;
  bytes: Uint8Array;
  /** If false, the file is passed over when it cannot be used. The default is false for a name with a folder. */
  required?: boolean;
}

export const SPLITS = ["train", "valid", "test"] as const;
export type Split = (typeof SPLITS)[number];

export interface TablePreview {
  /** The header, if there is one, and the first rows. */
  rows: string[][];
  /** Where they start in a text file. Absent if the first row holds a JSON object's keys or a query's variables. */
  start?: { line: number; delimiter: "\t" | "|" | ";" | "," };
  /** The likeliest field of each column, for a table that has no header and an unusual order. */
  fields?: string[];
}

/** A user's reading of a table's preview. */
export interface TableChoice {
  preview: TablePreview;
  /** The field of each column, or "" if it is not used. */
  fields: string[];
  hasHeader: boolean;
}

/** Why a file gave no row. */
export interface FileProblem {
  file: string;
  /** A whole message. */
  reason: string;
  /** Present if choosing the columns may help. */
  preview?: TablePreview;
  /** The file is sound, but it is one half of a data set. */
  lacks?: "names" | "facts";
}

export interface DataFile {
  name: string;
  /** Such as "PathQuestion lines" or "table". */
  format: string;
  /** How many of the data set's rows it gave. The files' rows follow one another in the data set. */
  rows: number;
  /** Whether any of them has a question. */
  questions?: boolean;
  /** How many ids it names. */
  names?: number;
  /** The split that its name, or the user, gives to all its questions. */
  split?: Split;
  /** For a table: what each column was taken for. `field` is absent if the column is not used. */
  columns?: { heading: string; field?: string }[];
  preview?: TablePreview;
}

export interface SkippedRow {
  file: string;
  line: number;
  reason: string;
}

export interface Dataset {
  name: string;
  /** Every usable row, in order. */
  rows: Row[];
  files: DataFile[];
  skipped: SkippedRow[];
  /** Files that came along in a folder and could not be used. */
  passedOver: FileProblem[];
  /** The tokenisation in which this data is usually scored. */
  tokenisation: Tokenisation;
}
