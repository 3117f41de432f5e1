import { createReadStream } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { getSystemErrorMap } from "node:util";
import { Option } from "commander";
import { InputError } from "../errors.ts";
import {
  checkFileSize,
  isSideFile,
  openData,
  parseTyped,
  typedIds,
  type Dataset,
  type InputFile,
  type OpenOptions,
  type Row,
} from "../lab/data.ts";
import { hasModelSignature, MODEL_SIGNATURE_BYTES } from "../lab/models.ts";
import { counted, note, status } from "./output.ts";

const STANDARD_INPUT = "-";
const NO_SPACE_CODES = ["ENOSPC", "EDQUOT", "EFBIG"];
const TYPED_TRIPLE = /\|.*\||->.*->/;

/** A `catch` handler that puts a system error into words: "x.csv cannot be read: permission denied." */
export function explain(what: string, advice = "Check the path."): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const cause = getSystemErrorMap().get(error.errno ?? 0)?.[1];
    if (NO_SPACE_CODES.includes(error.code ?? "")) {
      throw new InputError(
        `${what}: ${cause ?? "disk quota exceeded"}. Free some disk space, or write to another disk.`,
      );
    }
    throw cause ? new InputError(`${what}: ${cause}. ${advice}`) : error;
  };
}

const isModelFile = (path: string): Promise<boolean> =>
  buffer(createReadStream(path, { end: MODEL_SIGNATURE_BYTES - 1 })).then(hasModelSignature, () => false);

/** The files and links to files under a folder, in order of name, without read-me files, hidden files and models. */
export async function filesUnder(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(explain(`The folder ${folder} cannot be read`));
  const paths: string[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = join(folder, entry.name);
    if (isSideFile(entry.name) || entry.name === "node_modules") continue;
    if (entry.isDirectory()) paths.push(await filesUnder(path));
    else if ((await stat(path).catch(() => undefined))?.isFile() && !(await isModelFile(path))) paths.push([path]);
  }
  return paths.flat();
}

async function readStandardInput(checkSize: typeof checkFileSize): Promise<InputFile> {
  const name = "standard input";
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    checkSize(name, (size += chunk.length));
    chunks.push(chunk);
  }
  return { name, bytes: Buffer.concat(chunks), required: true };
}

/** One file, or standard input. `checkSize` throws if it is too large. */
export async function readInput(path: string, checkSize = checkFileSize): Promise<InputFile> {
  if (path === STANDARD_INPUT) return readStandardInput(checkSize);
  const advice = TYPED_TRIPLE.test(path) ? "To ask about a typed fact, use ktg generate --triple." : undefined;
  const unreadable = explain(`${path} cannot be read`, advice);
  const stats = await stat(path).catch(unreadable);
  if (stats.isDirectory()) throw new InputError(`${path} is a folder. Name a file in it.`);
  checkSize(path, stats.size);
  return { name: path, bytes: await readFile(path).catch(unreadable), required: true };
}

/** The named files, and the files in the named folders. */
export async function readInputs(paths: string[]): Promise<InputFile[]> {
  const files: InputFile[] = [];
  for (const path of paths) {
    if (path === STANDARD_INPUT || !(await stat(path).catch(() => undefined))?.isDirectory()) {
      files.push(await readInput(path));
      continue;
    }
    const inside = await filesUnder(path);
    if (inside.length === 0) throw new InputError(`The folder ${path} has no data file.`);
    for (const name of inside) files.push({ ...(await readInput(name)), required: false });
  }
  return files;
}

/** The options of a command that bear on reading. Pass the command's whole options. */
export interface ReadOptions {
  columns?: string[];
  /** "legacy" gives the rows that version 0.2.0 gave, so that its runs resume. */
  wikidata?: boolean | "legacy";
}

export const wikidataOption = () =>
  new Option("--wikidata", "send names and ids to Wikidata, for their labels, descriptions and domains");

const wikidataIf = async (mode: ReadOptions["wikidata"]) =>
  mode ? (await import("./wikidata.ts")).openWikidata(mode === "legacy") : undefined;

/** Opens files as a data set, and lists on standard error whatever gave no row. */
export async function openAndReport(files: InputFile[], options: OpenOptions & ReadOptions): Promise<Dataset> {
  const wikidata = await wikidataIf(options.wikidata);
  const megabytes = Math.floor(files.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6);
  if (megabytes > 0) status(`Reading ${megabytes} MB…`);
  const dataset = await openData(files, { ...options, lookUp: wikidata?.lookUp });
  for (const { reason } of dataset.passedOver) note(`Passed over: ${reason}`);
  for (const { file, line, reason } of dataset.skipped) note(`${file}, line ${line}: skipped, because ${reason}.`);
  if (dataset.skipped.length > 0) {
    note(`Read ${counted(dataset.rows.length, "row")} and skipped ${dataset.skipped.length.toLocaleString("en")}.`);
  }
  return wikidata ? { ...dataset, rows: await wikidata.link(dataset.rows) } : dataset;
}

export async function readDataset(paths: string[], { columns, wikidata }: ReadOptions): Promise<Dataset> {
  return openAndReport(await readInputs(paths), { columns, wikidata });
}

/** The paths that the --triple options spell. */
export async function readTriples(triples: string[], options: ReadOptions): Promise<Row[]> {
  const text = triples.join("\n");
  const wikidata = await wikidataIf(options.wikidata);
  if (!wikidata) return parseTyped(text);
  const ids = typedIds(text);
  return wikidata.link(parseTyped(text, ids.length > 0 ? await wikidata.lookUp(ids) : undefined));
}
