import { expose } from "comlink";
import type { FileProblem } from "../../data/dataset.ts";
import {
  goldWords,
  openData,
  rowsAsTable,
  splitData,
  splitForFineTuning,
  summariseData,
  UnusableFile,
  type Dataset,
  type DataSummary,
  type OpenOptions,
  type Row,
  type Split,
} from "../../lab/data.ts";
import { indexRows } from "../../lab/graph.ts";
import { filterConfirmedNames, wantedEntities, withFound } from "../../lab/wikidata.ts";
import type { TypedWord } from "../components/TypedWords.tsx";
import type { RunData } from "../runs/runRecord.ts";
import type { DataSource } from "../store/dataSource.ts";
import { filesOf, type OnDownload } from "./sourceFiles.ts";

export interface SplitChoice {
  by: "random" | "subject" | "relation";
  seed: number;
  /** The user's choice of split, by file name. */
  files: Record<string, Split | undefined>;
}

export interface RunPurpose {
  fineTunes: boolean;
  /** Whether the rows that have no question join the training rows. */
  withFacts: boolean;
}

export interface RowFilter {
  search: string;
  split: Split | "all";
}

export interface ListedRow {
  row: Row;
  words: TypedWord[];
}

/** The data as it was read, before the user's splits and Wikidata's knowledge. */
let read: Dataset;
let loaded: { dataset: Dataset; choice: SplitChoice; splits: Record<Split, Row[]> };
let matches: { key: string; rows: Row[] } | undefined;

function rowsMatching({ search, split }: RowFilter): Row[] {
  const key = `${split} ${search}`;
  if (matches?.key === key) return matches.rows;
  const terms = search.toLowerCase().split(/\s+/).filter(Boolean);
  const holdsTerms = ({ entities, relations, question }: Row) => {
    const text = [...entities.map(({ label }) => label), ...relations, question].join(" ").toLowerCase();
    return terms.every((term) => text.includes(term));
  };
  const rows = split === "all" ? loaded.dataset.rows : loaded.splits[split];
  matches = { key, rows: terms.length > 0 ? rows.filter(holdsTerms) : rows };
  return matches.rows;
}

function arrange({ name = read.name, links }: DataSource, choice: SplitChoice): DataSummary {
  const { by, seed, files } = choice;
  const dataset = {
    ...read,
    name,
    rows: links ? withFound(read.rows, links.found) : read.rows,
    files: read.files.map((file) => (Object.hasOwn(files, file.name) ? { ...file, split: files[file.name] } : file)),
  };
  loaded = { dataset, choice, splits: splitData(dataset, { seed, by }) };
  matches = undefined;
  return summariseData(dataset, loaded.splits);
}

function splitsToFineTune(): Record<Split, Row[]> {
  const { by, seed } = loaded.choice;
  return splitForFineTuning(loaded.dataset, { seed, by: by === "random" ? undefined : by });
}

const api = {
  /** Gives the problem if a file cannot be used. It would lose its details as an error. */
  async read(source: DataSource, onDownload: OnDownload, lookUp?: OpenOptions["lookUp"]): Promise<FileProblem | void> {
    const { tables, names } = source;
    const files = await filesOf(source, onDownload);
    try {
      read = await openData(files, { tables, lookUp: lookUp ?? (names && (async () => filterConfirmedNames(names))) });
    } catch (error) {
      if (error instanceof UnusableFile) return error.problem;
      throw error;
    }
  },

  arrange,

  /** The most frequent entities that lack a description or a domain, and how many there are in all. */
  wantedEntities(count: number) {
    const all = wantedEntities(read.rows);
    return { wanted: all.slice(0, count), total: all.length };
  },

  rowTable: (filter: RowFilter) => rowsAsTable(rowsMatching(filter)),

  skippedTable: () => [
    ["file", "line", "reason"],
    ...read.skipped.map(({ file, line, reason }) => [file, line, reason]),
  ],

  listRows(filter: RowFilter, start: number, end: number): { total: number; start: number; rows: ListedRow[] } {
    const rows = rowsMatching(filter);
    return {
      total: rows.length,
      start,
      rows: rows.slice(start, end).map((row) => ({ row, words: goldWords(row) })),
    };
  },

  exportGraph: () => ({ name: loaded.dataset.name, index: indexRows(loaded.dataset.rows) }),

  exportSplits(splits: Split[]) {
    const { name, tokenisation } = loaded.dataset;
    return { name, tokenisation, rows: splits.map((split) => loaded.splits[split]) };
  },

  fineTuningCounts() {
    const { train, valid } = splitsToFineTune();
    return { train: train.length, valid: valid.length };
  },

  /** `ownSplit` tells that the run learns rows that the loaded split holds out. */
  exportRunData({ fineTunes, withFacts }: RunPurpose): { rows: RunData; ownSplit: boolean } {
    const { name: dataName, tokenisation, rows } = loaded.dataset;
    const { train, valid } = fineTunes ? splitsToFineTune() : loaded.splits;
    const facts = withFacts ? rows.filter(({ question }) => !question) : [];
    const ownSplit = train.length !== loaded.splits.train.length;
    return { rows: { dataName, tokenisation, train: train.concat(facts), valid }, ownSplit };
  },
};

export type DataApi = typeof api;

expose(api);
