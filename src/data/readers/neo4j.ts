/** Neo4j's exports: APOC's CSV and JSON, and the node and relationship files of its import tool. */
import { isObject, type JsonItems } from "./jsonItems.ts";
import { neo4jReading, type GraphItem } from "./neo4jGraph.ts";
import { Unreadable, type Reading } from "./reading.ts";
import { candidateHeaders, records, type TableRecord } from "./records.ts";

const IMPORT_HEADING = /^(.*?)(?::([a-z_]+)(\[\])?(?:\((.*)\))?(?:\{.*\})?)?$/i;
const IMPORT_KEY = /:(?:START_|END_)?ID(?:\(.*\))?(?:\{.*\})?$/;

function jsonOrText(cell: string): unknown {
  try {
    return cell.startsWith("[") ? JSON.parse(cell) : cell;
  } catch {
    return cell;
  }
}

const APOC_HEADINGS = ["id", "labels", "start", "end", "type"];

/** The column of each of APOC's own headings, or -1. If all five are there, they may have lost their underscores. */
function apocColumns(headings: string[]): number[] {
  const lower = headings.map((heading) => heading.toLowerCase());
  const columnsWith = (prefix: string) => APOC_HEADINGS.map((heading) => lower.indexOf(prefix + heading));
  const [marked, bare] = [columnsWith("_"), columnsWith("")];
  return marked.every((column) => column < 0) && !bare.includes(-1) ? bare : marked;
}

function isApoc(headings: string[]): boolean {
  const columns = apocColumns(headings);
  return !columns.slice(0, 2).includes(-1) || !columns.slice(2).includes(-1);
}

function apocItem(headings: string[]): (cells: string[]) => GraphItem {
  const own = apocColumns(headings);
  const [id, labels, start, end, type] = own;
  // A heading may carry its type, as in "born:long".
  const names = headings.map((heading, i) => (own.includes(i) ? "" : heading.replace(/:\w+$/, "")));
  return (cells) => {
    if (cells[start] || cells[end])
      return { start: cells[start] ?? "", end: cells[end] ?? "", type: cells[type] ?? "" };
    const properties = cells.flatMap((cell, i): [string, unknown][] =>
      names[i] ? [[names[i], jsonOrText(cell)]] : [],
    );
    return { id: cells[id] ?? "", labels: (cells[labels] ?? "").split(":"), properties };
  };
}

function importItem(headings: string[]): (cells: string[]) => GraphItem {
  const columns = headings.map((heading) => {
    const [, name = heading, type = "", isList, group] = IMPORT_HEADING.exec(heading) ?? [];
    return { name, type: type.toUpperCase(), isList, group };
  });
  const cellOf = (wanted: string) => {
    const column = columns.findIndex(({ type }) => type === wanted);
    // Ids are unique only within their group.
    const prefix = columns[column]?.group ? `${columns[column].group}:` : "";
    return column < 0 ? undefined : (cells: string[]) => (cells[column] ? prefix + cells[column] : "");
  };
  const [id, labels, start, end, type] = ["ID", "LABEL", "START_ID", "END_ID", "TYPE"].map(cellOf);
  if (start && end && type) return (cells) => ({ start: start(cells), end: end(cells), type: type(cells) });
  if (!id) throw new Unreadable("needs the columns :START_ID, :TYPE and :END_ID to hold Neo4j relationships.");
  // The key is no fact, unless it is the name as well.
  const isProperty = columns.map(
    ({ name, type }) => name && !["LABEL", "IGNORE"].includes(type) && (type !== "ID" || /^(name|title)$/i.test(name)),
  );
  return (cells) => ({
    id: id(cells),
    labels: labels?.(cells).split(";") ?? [],
    properties: cells.flatMap((cell, i): [string, unknown][] =>
      isProperty[i] ? [[columns[i].name, columns[i].isList ? cell.split(";") : cell]] : [],
    ),
  });
}

export function readNeo4jTable(lines: string[]): Reading | undefined {
  const candidates = candidateHeaders(lines);
  const lastLine = candidates.find(({ header }) => header.cells.filter(Boolean).length >= 3)?.header.line ?? Infinity;
  const found = candidates.find(
    ({ header: { cells, line } }) => line <= lastLine && (isApoc(cells) || cells.some((cell) => IMPORT_KEY.test(cell))),
  );
  if (!found) return undefined;
  const { delimiter, header } = found;
  const itemOf = (isApoc(header.cells) ? apocItem : importItem)(header.cells);
  const read = ({ cells, problem, text }: TableRecord) => {
    if (text === header.text) return "it repeats the header";
    return problem ?? (cells.length > header.cells.length ? "it has more cells than the header" : itemOf(cells));
  };
  function* items() {
    for (const record of records(lines, delimiter)) {
      if (record.line > header.line) yield { line: record.line, item: read(record) };
    }
  }
  const isWhole = !apocColumns(header.cells).includes(-1);
  return neo4jReading(isApoc(header.cells) ? "Neo4j (APOC CSV)" : "Neo4j import file", items(), isWhole);
}

function jsonNode({ id = "", labels, properties }: Record<string, unknown>): GraphItem {
  return {
    id: typeof id === "object" ? "" : String(id),
    labels: Array.isArray(labels) ? labels.filter((label) => typeof label === "string") : [],
    properties: isObject(properties) ? Object.entries(properties) : [],
  };
}

function jsonItem(value: unknown): GraphItem | string {
  if (!isObject(value)) return "it is no object";
  if (value.type === "node") return jsonNode(value);
  const { start, end, label } = value;
  if (!isObject(start) || !isObject(end) || typeof label !== "string") return "it is neither a node nor a relationship";
  const ends = [jsonNode(start), jsonNode(end)].filter((node) => "id" in node);
  return { start: ends[0].id, end: ends[1].id, type: label, ends };
}

export function readNeo4jJson({ first, items }: JsonItems): Reading | undefined {
  const isNode = first?.type === "node" && ("labels" in first || "properties" in first);
  if (!isNode && !(first?.type === "relationship" && isObject(first.start))) return undefined;
  function* graphItems() {
    for (const { line, value, problem } of items) yield { line, item: problem ? `it is ${problem}` : jsonItem(value) };
  }
  return neo4jReading("Neo4j (APOC JSON)", graphItems(), true);
}
