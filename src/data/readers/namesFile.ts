/** Files that say what ids stand for. They give no rows themselves. */
import { idKey, propertyId, publicId } from "../ids.ts";
import { addName, type Names } from "../names.ts";
import { unescapeCell } from "../spreadsheetCells.ts";
import { chosenColumns, matchHeadings, plainHeading } from "./columns.ts";
import { previewAt } from "./preview.ts";
import { isBlank, SAMPLE_LINES, type Entry, type Reading } from "./reading.ts";
import { candidateHeaders, DELIMITERS, firstRecords, records, type TableRecord } from "./records.ts";

const FORMAT = "names";
const HASHED = /^[^\s#]+###/;
const HEADINGS = Object.entries({
  id: /^(?:id|qid|(?:entity|node|wikidata|item|property|relation)id|uri|iri)$/,
  freebase_id: /^(?:freebase(?:id|mid)?|mid)$/,
  label: /^(?:entity|node|item)?(?:label|name|title)$/,
  description: /^(?:entity|node|item)?desc(?:ription)?$/,
  domain: /^(?:domain|type|category|class)$/,
});

type Fields = Partial<Record<string, string>>;

function collect(listed: Iterable<{ line: number; fields: Fields | string }>): Pick<Reading, "names" | "entries"> {
  const names: Names = new Map();
  const entries: Entry[] = [];
  for (const { line, fields } of listed) {
    if (typeof fields === "string" || !(fields.id || fields.freebase_id)) {
      entries.push({ line, row: typeof fields === "string" ? fields : "the id is missing" });
      continue;
    }
    const { id, freebase_id, label, description, domain } = fields;
    for (const key of [id, freebase_id]) {
      if (key) addName(names, idKey(key), { label: label || undefined, description, domain, listed: true });
    }
  }
  return { names, entries };
}

function* hashedLines(lines: string[]) {
  for (const [index, text] of lines.entries()) {
    if (isBlank(text)) continue;
    const [id, label, description, domain] = text.split("###", 4).map((part) => part.trim());
    yield {
      line: index + 1,
      fields: label === undefined ? "it is not id###label" : { id, label, description, domain },
    };
  }
}

function* tableLines(all: Iterable<TableRecord>, fields: (string | undefined)[], after: number) {
  for (const { line, cells, problem } of all) {
    if (line <= after) continue;
    const tooWide =
      cells.length > fields.length && "it has too many cells. Put quotes around one that holds the delimiter";
    const named = fields.flatMap((field, column) => (field ? [[field, unescapeCell(cells[column] ?? "")]] : []));
    yield { line, fields: problem ?? (tooWide || (Object.fromEntries(named) as Fields)) };
  }
}

/** The field of each heading. With both, "name" is the label, and "label" the kind of thing, as in graph databases. */
function fieldsOf(headings: string[]): (string | undefined)[] {
  const plain = headings.map(plainHeading);
  const renamed = plain.includes("name") ? plain.map((name) => (name === "label" ? "domain" : name)) : plain;
  const fields = renamed.map((name) => HEADINGS.find(([, pattern]) => pattern.test(name))?.[0]);
  return fields.map((field, column) => (fields.indexOf(field) === column ? field : undefined));
}

function readHeaded(lines: string[], choice?: string[]): Reading | undefined {
  for (const { delimiter, header } of candidateHeaders(lines)) {
    const fields = fieldsOf(header.cells);
    const others = header.cells.filter((_, column) => !fields[column]);
    const ofFacts = matchHeadings(others).columns;
    const holdsFacts = ["relation", "object", "object_id", "question"].some((field) => ofFacts.has(field));
    if (holdsFacts) return undefined;
    if (!fields.includes("label") || !(fields.includes("id") || fields.includes("freebase_id"))) {
      // Below a line of three cells, "id, name, x" is a fact.
      if (header.cells.filter(Boolean).length >= 3) return undefined;
      continue;
    }
    if (choice && others.length > 0 && chosenColumns(choice, header.cells)) return undefined;
    return {
      format: FORMAT,
      columns: header.cells.map((heading, column) => ({ heading, field: fields[column] })),
      preview: others.length > 0 ? previewAt(lines, delimiter, header.line) : undefined,
      ...collect(tableLines(records(lines, delimiter), fields, header.line)),
    };
  }
}

/** `id###label###description###domain`, a table with `id` and `label`, or two columns of public ids and names. */
export function readNames(lines: string[], choice?: string[]): Reading | undefined {
  const isMost = <T>(sample: T[], holds: (item: T) => unknown) => 2 * sample.filter(holds).length > sample.length;
  const opening = lines.slice(0, SAMPLE_LINES).filter((line) => !isBlank(line));
  if (isMost(opening, (line) => HASHED.test(line.trimStart())))
    return { format: FORMAT, ...collect(hashedLines(lines)) };

  const headed = readHeaded(lines, choice);
  if (headed) return headed;
  const isId = (cell: string) => publicId(cell) ?? propertyId(cell) ?? /^q\d{2,}$/.test(cell);
  const isPair = ({ cells }: TableRecord) =>
    cells.length === 2 && isId(cells[0]) && !/\s/.test(cells[0]) && !publicId(cells[1]);
  const delimiter = DELIMITERS.find((delimiter) => isMost(firstRecords(lines, delimiter, SAMPLE_LINES), isPair));
  return delimiter && { format: FORMAT, ...collect(tableLines(records(lines, delimiter), ["id", "label"], 0)) };
}
