import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import { type Row, UNKNOWN_LABEL } from "../data/row.ts";
import { memoised } from "../memoised.ts";
import { relationsOf, type Templates } from "../models/joint/templates.ts";
import { printed } from "../models/printed.ts";
import { relationKey } from "../text/words.ts";

/** Under public/: made-up facts with questions, which stand for what the shipped model knows. */
export const REHEARSAL_FILE = "models/rehearsal.bin";

export const writeRehearsal = (rows: Row[]): Uint8Array => gzipSync(strToU8(JSON.stringify(rows)), { mtime: 0 });
export const readRehearsal = (bytes: Uint8Array): Row[] => JSON.parse(strFromU8(gunzipSync(bytes)));

/** The questions that a model was trained on, about the subjects of `rows`. */
export function rowsOfTemplates(templates: Templates, rows: Row[]): Row[] {
  let drawn = 0;
  return templates.flatMap(([path, own]) =>
    own.map(([text]) => {
      const relations = relationsOf(path);
      const [subject] = rows[drawn++ % rows.length].entities;
      const row = { entities: [subject, ...relations.map(() => ({ label: UNKNOWN_LABEL }))], relations };
      return { ...row, question: printed(text.split(" "), row, {}) };
    }),
  );
}

/**
 * Tells whether a path holds that of one of `rows`, however it is spelled, so that they teach its wording anew. A
 * question about two hops teaches nothing about either hop alone.
 */
export function taughtBy(rows: Pick<Row, "relations">[]): (relations: string[]) => boolean {
  const nameOf = memoised(relationKey);
  const keyOf = (relations: string[]): string => relations.map(nameOf).join("\n");
  const taught = new Set(rows.map(({ relations }) => keyOf(relations)));
  return (path) =>
    path.some((_, last) => path.some((_, first) => first <= last && taught.has(keyOf(path.slice(first, last + 1)))));
}
