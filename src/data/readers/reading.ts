import type { RowOrReason } from "../checkRow.ts";
import type { DataFile, TablePreview } from "../dataset.ts";
import { checkRowCount, LIMITS } from "../limits.ts";
import type { Names } from "../names.ts";
import type { Entity, Row } from "../row.ts";

/** How many lines decide a file's format. */
export const SAMPLE_LINES = 200;

export interface Entry {
  line: number;
  /** An entity with an id and an empty label is named later. */
  row: RowOrReason;
}

/** What a reader makes of a file. Its entries are named, checked, counted and listed in one place, by `collectRows`. */
export interface Reading extends Pick<DataFile, "format" | "columns" | "preview"> {
  entries: Iterable<Entry>;
  /** About how many entries there are, so that too many are refused before they are read. */
  size?: number;
  /** What the file says of ids, its own or those of other files. */
  names?: Names;
  /** True if nothing but the shape of its lines says that the file holds facts. */
  headerless?: boolean;
  /** True for RDF and the like (see `Naming`). */
  linked?: boolean;
  /** True if its ids mean nothing outside the file. */
  localIds?: boolean;
}

/** A failure of a whole file, worded to follow the file's name. */
export class Unreadable extends Error {
  preview?: TablePreview;

  constructor(message: string, preview?: TablePreview) {
    super(message);
    this.preview = preview;
  }
}

export const isBlank = (line: string) => !/\S/.test(line);

export const countFilled = (lines: string[]): number => lines.reduce((count, line) => count + Number(line !== ""), 0);

// Room for a blank line after every row, and for a title and a header.
const MOST_LINES = 2 * (LIMITS.rows + SAMPLE_LINES);

/** Counts without splitting, so that a file past the limit takes no more memory than its text. */
function checkLineCount(text: string): void {
  let [all, filled] = [0, 0];
  for (let at = 0, end; (end = text.indexOf("\n", at)) >= 0; at = end + 1) {
    if (end > at + 1) filled++;
    // One line may be a header.
    checkRowCount(++all === MOST_LINES ? all : filled - 1);
  }
}

export function splitLines(text: string): string[] {
  if (text.length > LIMITS.rows) checkLineCount(text);
  const lines = text.split(text.includes("\r") ? /\r\n|\r|\n/ : "\n", MOST_LINES);
  if (lines.length === MOST_LINES) checkRowCount(MOST_LINES);
  return lines;
}

/** The first of the first few items that is wanted, and all the items again. */
export function peek<T>(items: Iterable<T>, isWanted: (item: T) => boolean): [T | undefined, Iterable<T>] {
  const iterator = items[Symbol.iterator]();
  const taken: T[] = [];
  while (taken.length < SAMPLE_LINES && !taken.some(isWanted)) {
    const next = iterator.next();
    if (next.done) break;
    taken.push(next.value);
  }
  const again = taken.values();
  const next = (): IteratorResult<T> => {
    const result = again.next();
    return result.done ? iterator.next() : result;
  };
  return [taken.find(isWanted), { [Symbol.iterator]: () => ({ next }) }];
}

/** The entries of a format with one row a line. */
export function* readEachLine(lines: string[], read: (line: string) => RowOrReason): Reading["entries"] {
  for (const [index, line] of lines.entries()) if (!isBlank(line)) yield { line: index + 1, row: read(line) };
}

/** The row of entity, relation, entity, ... */
export function pathRow(parts: string[]): Row {
  return {
    entities: parts.filter((_, i) => i % 2 === 0).map((label) => ({ label })),
    relations: parts.filter((_, i) => i % 2 === 1),
  };
}

/** A benchmark's name, in which underscores stand for spaces. An address keeps its underscores. */
export function spaced(name: string): string {
  return /\w@\w+\.\w|:\/\//.test(name) ? name : name.replace(/_+/g, " ").trim() || name;
}

export const spacedEntity = ({ label }: Entity): Entity => ({ label: spaced(label), id: label });
