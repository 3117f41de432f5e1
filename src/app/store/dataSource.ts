import type { TableChoice } from "../../data/dataset.ts";
import type { Names } from "../../data/names.ts";
import type { PublicDataName } from "../../lab/downloads.ts";
import type { Found, LinkChoices, LinkReport } from "../../lab/wikidata.ts";

/** One of the user's files, or one that the site serves. */
export type SourceFile = { name: string; file: File } | { name: string; url: string };

export interface Links {
  found: Found;
  report: LinkReport;
  choices: LinkChoices;
  /** How many of the most frequent entities have been looked up, and how many lack knowledge in all. */
  asked: number;
  total: number;
}

/** Everything that decides a data set's rows. Other rows make another source, so sources are compared by identity. */
export interface DataSource {
  /** Absent for the user's files until they have been read. */
  name?: string;
  files: SourceFile[];
  /** The public data set that stands for the files. */
  download?: PublicDataName;
  /** True for the user's files, which nothing else could bring back. */
  own?: boolean;
  /** True for a set that the site offers, once the user has changed how it is read. */
  changed?: boolean;
  /** True for rows that a view has made for one run, and can make again. */
  made?: boolean;
  /** The user's choice of columns, by file name. */
  tables?: Record<string, TableChoice>;
  /** What Wikidata said of the files' ids. */
  names?: Names;
  /** What Wikidata said of their entities. */
  links?: Links;
}
