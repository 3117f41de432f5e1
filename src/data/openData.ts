import { InputError } from "../errors.ts";
import type { Dataset, FileProblem, InputFile, Split, TableChoice } from "./dataset.ts";
import { datasetName } from "./datasetName.ts";
import { isSideFile, splitInName } from "./fileNames.ts";
import { checkRowCount } from "./limits.ts";
import { addName, unnamedIds, type Names } from "./names.ts";
import { unpack } from "./packed/unpack.ts";
import { PATH_QUESTION } from "./readers/pathQuestion.ts";
import type { Reading } from "./readers/reading.ts";
import { collectRows, readFile, type FileContents } from "./readFile.ts";
import { UnusableFile } from "./unusableFile.ts";

export interface OpenOptions {
  /** The user's choice of split, by file name. A name that is present with no value has its questions shared out. */
  splits?: Record<string, Split | undefined>;
  /** The user's choice of a table's columns: headings or numbers in the order subject, relation, object, question. */
  columns?: string[];
  /** The user's choice of columns for single files, by name. */
  tables?: Record<string, TableChoice>;
  /** Where to get names for the Wikidata and Freebase ids that no file names. */
  lookUp?: (ids: string[]) => Promise<Names>;
}

interface OpenFile extends Omit<InputFile, "bytes"> {
  /** The name of the user's file, which may be an archive around this one. */
  origin: string;
  reading: Reading;
}

/** A `catch` handler that lets a file that the user did not pick be passed over. */
function passOver({ name, required }: Omit<InputFile, "bytes">, passedOver: FileProblem[]) {
  return (error: unknown): undefined => {
    if (!(error instanceof InputError) || (required ?? !name.includes("/"))) throw error;
    passedOver.push(error instanceof UnusableFile ? error.problem : { file: name, reason: error.message });
  };
}

async function openFiles(files: InputFile[], { columns, tables = {} }: OpenOptions, passedOver: FileProblem[]) {
  const opened: OpenFile[] = [];
  let size = 0;
  for (const given of files) {
    if (files.length > 1 && !given.required && isSideFile(given.name)) continue;
    for (const file of (await unpack(given).catch(passOver(given, passedOver))) ?? []) {
      const choice = Object.hasOwn(tables, file.name) ? tables[file.name] : columns;
      const reading = await readFile(file, choice).catch(passOver(file, passedOver));
      if (reading) opened.push({ name: file.name, required: file.required, origin: given.name, reading });
      checkRowCount((size += reading?.size ?? 0));
    }
  }
  return opened;
}

async function gatherNames(readings: Reading[], lookUp: OpenOptions["lookUp"]): Promise<Names> {
  const names: Names = new Map();
  for (const reading of readings) reading.names?.forEach((name, key) => addName(names, key, name));
  if (!lookUp) return names;
  const ids = new Set<string>();
  for (const reading of readings) {
    reading.entries = [...reading.entries];
    for (const { row } of reading.entries) {
      if (typeof row !== "string") for (const id of unnamedIds(row, { names, linked: reading.linked })) ids.add(id);
    }
  }
  if (ids.size > 0) (await lookUp([...ids])).forEach((name, key) => addName(names, key, name));
  return names;
}

/** Two exports of databases both count their nodes from 0, and must not be taken for one graph. */
function keepIdsApart(files: FileContents[]): void {
  if (files.length < 2) return;
  for (const { name, rows } of files) {
    for (const entity of rows.flatMap((row) => row.entities)) entity.id &&= `${name}:${entity.id}`;
  }
}

function nothingUsable(read: FileContents[], passedOver: FileProblem[]): InputError {
  const problem = passedOver.find(({ lacks }) => lacks) ?? passedOver.at(0);
  if (problem) return new UnusableFile(problem);
  if (read.length === 0) return new InputError("There is no data file here.");
  const { name: file, skipped, preview } = read.find(({ skipped }) => skipped.length > 0) ?? read[0];
  const reason = skipped.length
    ? `${file} has no usable row. Line ${skipped[0].line}: ${skipped[0].reason}.`
    : `${file} holds only names for ids. Open it together with the facts that use them.`;
  return new UnusableFile({ file, reason, preview, lacks: "facts" });
}

const hasQuestions = (file: FileContents) => file.rows.some((row) => row.question);

/** Reads files as one data set. Throws InputError if a file that the user picked cannot be used. */
export async function openData(files: InputFile[], options: OpenOptions = {}): Promise<Dataset> {
  const passedOver: FileProblem[] = [];
  const opened = await openFiles(files, options, passedOver);
  const names = await gatherNames(
    opened.map(({ reading }) => reading),
    options.lookUp,
  );

  const read: (FileContents & OpenFile)[] = [];
  let count = 0;
  for (const file of opened) {
    try {
      read.push({ ...file, ...collectRows(file.name, file.reading, names) });
    } catch (error) {
      passOver(file, passedOver)(error);
      continue;
    }
    checkRowCount((count += read[read.length - 1].rows.length));
  }
  if (count === 0) throw nothingUsable(read, passedOver);
  keepIdsApart(read.filter(({ reading }) => reading.localIds));

  const { splits = {} } = options;
  const withQuestions = read.filter(hasQuestions);
  const splitOf = (file: (typeof read)[number]) => {
    const chosen = [file.name, file.origin].find((name) => Object.hasOwn(splits, name));
    if (chosen !== undefined) return splits[chosen];
    return withQuestions.length > 1 && withQuestions.includes(file) ? splitInName(file.name) : undefined;
  };
  return {
    name: datasetName(withQuestions.length > 0 ? withQuestions : read.filter(({ rows }) => rows.length > 0)),
    rows: read.flatMap((file) => file.rows),
    files: read.map((file) => {
      const { name, format, columns, preview, names } = file;
      return {
        name,
        format,
        rows: file.rows.length,
        questions: withQuestions.includes(file),
        split: splitOf(file),
        columns,
        preview,
        names,
      };
    }),
    skipped: read.flatMap((file) => file.skipped),
    passedOver,
    tokenisation: withQuestions.at(0)?.format === PATH_QUESTION ? "split" : "words",
  };
}
