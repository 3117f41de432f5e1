import * as z from "zod/mini";
import type { RowOrReason } from "../checkRow.ts";
import { joinList } from "../spreadsheetCells.ts";
import {
  describeColumns,
  keyColumns,
  listHeadings,
  matchHeadings,
  missingFields,
  type ColumnChoice,
} from "./columns.ts";
import { checkOrder } from "./doubtfulOrder.ts";
import { isObject, type JsonItems } from "./jsonItems.ts";
import { previewOf } from "./preview.ts";
import { pathRow, SAMPLE_LINES, type Reading } from "./reading.ts";
import { rowReader } from "./rowReader.ts";

// A number beyond 2^53 has already lost digits, so it is refused and not printed wrong.
const exactNumber = z.number().check(z.gte(Number.MIN_SAFE_INTEGER), z.lte(Number.MAX_SAFE_INTEGER));
const text = z.pipe(z.union([z.string(), exactNumber, z.boolean()]), z.transform(String));
const optional = <T extends z.ZodMiniType>(type: T) =>
  z.pipe(
    z.nullish(type),
    z.transform((value) => value ?? undefined),
  );
const entity = z.union([
  z.object({ label: text, description: optional(text), domain: optional(text), id: optional(text) }),
  z.pipe(
    text,
    z.transform((label) => ({ label })),
  ),
]);
const nestedRow = z.object({
  entities: z.array(entity),
  relations: z.array(text),
  question: optional(text),
  answers: optional(z.array(text)),
});
const textList = z.array(text);

function readNested(value: unknown): RowOrReason {
  const result = nestedRow.safeParse(value);
  if (result.success) return result.data;
  const [field, index] = result.error.issues[0].path.map(String);
  if (index === undefined) return `“${field}” must be ${field === "question" ? "text" : "a list"}`;
  return `item ${Number(index) + 1} of “${field}” must be ${field === "entities" ? "an object whose label is text" : "text"}`;
}

/** A reader of objects whose keys are a table's headings. */
function flatReader(keys: string[], choice?: ColumnChoice): (value: Record<string, unknown>) => RowOrReason {
  const columns = keyColumns(keys, choice);
  const missing = missingFields(columns);
  if (missing.length > 0) return () => `there is no ${missing.join(" or ")} among the keys ${listHeadings(keys)}`;
  const toRow = rowReader(columns, keys);
  return (value) => {
    const cells: string[] = [];
    for (const column of columns.values()) {
      if (column < 0) continue;
      const list = column === columns.get("answers") ? textList.safeParse(value[keys[column]]).data : undefined;
      const cell = text.safeParse(list ? joinList(list) : (value[keys[column]] ?? ""));
      if (!cell.success) return `“${keys[column]}” must be text`;
      cells[column] = cell.data;
    }
    return toRow(cells);
  };
}

function valueReader(choice?: ColumnChoice): (value: unknown) => RowOrReason {
  let last: { keys: string; read: ReturnType<typeof flatReader> } | undefined;
  return (value) => {
    if (!isObject(value)) {
      const parts = textList.safeParse(value).data;
      return parts && parts.length % 2 === 1
        ? pathRow(parts)
        : "it is neither an object nor a list of subject, relation and object";
    }
    if ("entities" in value) return readNested(value);
    const keys = Object.keys(value);
    if (last?.keys !== keys.join("\n")) last = { keys: keys.join("\n"), read: flatReader(keys, choice) };
    return last.read(value);
  };
}

/** Lists as objects, if the first holds headings or the user has chosen columns. Undefined if they are paths. */
function listsAsObjects(json: JsonItems, lists: string[][], choice?: ColumnChoice): JsonItems | undefined {
  const hasHeader = missingFields(matchHeadings(lists[0]).columns).length === 0;
  const keys = hasHeader ? lists[0] : lists[0].map((_, column) => String(column + 1));
  if (!hasHeader && missingFields(keyColumns(keys, choice)).length > 0) {
    return void checkOrder(
      lists.filter((cells) => cells.length === 3),
      previewOf([keys, ...lists]),
    );
  }
  const asObject = (cells: unknown[]) => Object.fromEntries(keys.map((key, column) => [key, cells[column]]));
  const items = Array.from(json.items, (item) => {
    if (!Array.isArray(item.value)) return item;
    return item.value.length > keys.length
      ? { ...item, problem: "longer than the first list" }
      : { ...item, value: asObject(item.value) };
  });
  return { ...json, items: items.slice(hasHeader ? 1 : 0), first: asObject(lists.at(hasHeader ? 1 : 0) ?? []) };
}

function withKeys(json: JsonItems, choice?: ColumnChoice): JsonItems {
  if (json.first) return json;
  const items = Array.from(json.items);
  const lists = items.slice(0, SAMPLE_LINES).flatMap(({ value }) => (Array.isArray(value) ? [value.map(String)] : []));
  return (lists.length > 0 && listsAsObjects({ ...json, items }, lists, choice)) || { ...json, items };
}

/** Rows as this project writes them, flat objects with a table's headings, or lists of three. */
export function readJson(json: JsonItems, choice?: ColumnChoice): Reading {
  const { format, items, first } = withKeys(json, choice);
  const read = valueReader(choice);
  function* entries() {
    for (const { line, value, problem } of items) yield { line, row: problem ? `it is ${problem}` : read(value) };
  }
  if (!first || "entities" in first) return { format, entries: entries() };
  const keys = Object.keys(first);
  const cells = Object.values(first).map((value) => (typeof value === "object" ? "…" : String(value)));
  return {
    format,
    entries: entries(),
    columns: describeColumns(keyColumns(keys, choice), keys),
    preview: previewOf([keys, cells]),
  };
}
