import { InputError } from "../../errors.ts";
import { checkRow, quoted, type RowOrReason } from "../checkRow.ts";
import { LIMITS } from "../limits.ts";
import { withCapitalIds } from "../lowerCaseIds.ts";
import { nameRow, unnamedIds, type Names } from "../names.ts";
import { UNKNOWN_LABEL, type Row } from "../row.ts";
import { pathRow, readEachLine, splitLines } from "./reading.ts";
import { splitCells } from "./records.ts";
import { unwrapped, withoutListMarks } from "./typedLists.ts";

const ARROW = /--?>|→/;
const BRACKETED = /^(?:\(((?:[^()]|\([^()]*\))*)\)|<((?:->|[^<>])*)>|\[([^[\]]*)\]|\{([^{}]*)\})[,;.]?$/;
const LONGEST_LINE = (2 * LIMITS.relations + 2) * LIMITS.characters;

/** What is inside `(a, r, b)`, `<a, r, b>`, `[a, r, b]` or `{a, r, b}`. */
export function insideBrackets(line: string): string | undefined {
  if (line.length > LONGEST_LINE) return undefined;
  return BRACKETED.exec(line.trim())
    ?.slice(1)
    .find((inside) => inside !== undefined);
}

/** A line's parts, and whether its separator is one that names do not hold. */
function splitLine(line: string): { parts: string[]; certain: boolean } {
  const text = insideBrackets(line) ?? line.trim();
  const sureSplits = [
    splitCells(text.replace(/^\|(?=.*\|$)/, ""), "|"),
    splitCells(text, "\t").filter(Boolean),
    text.split(ARROW),
  ];
  const sure = sureSplits.find((parts) => parts.length >= 3) ?? sureSplits.find((parts) => parts.length === 2);
  if (sure) return { parts: sure, certain: true };
  const bySemicolon = splitCells(text, ";");
  return { parts: bySemicolon.length >= 3 ? bySemicolon : splitCells(text, ","), certain: false };
}

/** Why `count` parts are not a triple. */
export function splitProblem(line: string, count: number): string {
  return `${quoted(line.trim())} has ${count} ${count === 1 ? "part" : "parts"}. Write it as subject | relation | object`;
}

/** One typed line: a triple, or a path whose parts are set apart by bars, tabs or arrows. */
export function readTypedLine(line: string): RowOrReason {
  const { parts, certain } = splitLine(line);
  const isPath = certain && parts.length > 3 && parts.length % 2 === 1;
  if (parts.length !== 3 && !isPath) return splitProblem(line, parts.length);
  return pathRow(unwrapped(parts.map((part) => part.trim())));
}

function continues(path: Row, next: Row): boolean {
  const [end, start] = [path.entities.at(-1)!.label, next.entities[0].label];
  return end !== UNKNOWN_LABEL && end.normalize().toLowerCase() === start.normalize().toLowerCase();
}

function usable(read: RowOrReason, line: number): Row {
  const row = checkRow(read);
  if (typeof row === "string") throw new InputError(`Line ${line}: ${row}.`);
  return row;
}

/** The Wikidata and Freebase ids in a text box, for which `parseTyped` needs names. */
export function typedIds(text: string): string[] {
  const rows = withoutListMarks(splitLines(text)).map(readTypedLine);
  return [...new Set(rows.flatMap((row) => (typeof row === "string" ? [] : unnamedIds(row, { names: new Map() }))))];
}

/** The paths in a text box. A line whose subject is the object of the line before continues that path. */
export function parseTyped(text: string, names: Names = new Map()): Row[] {
  const paths: Row[] = [];
  for (const { line, row: read } of readEachLine(withoutListMarks(splitLines(text)), readTypedLine)) {
    const row = usable(typeof read === "string" ? read : nameRow(withCapitalIds(read), { names }), line);
    const last = paths.at(-1);
    if (last && continues(last, row)) {
      const entities = [...last.entities, ...row.entities.slice(1)];
      paths[paths.length - 1] = usable({ entities, relations: [...last.relations, ...row.relations] }, line);
    } else {
      paths.push(row);
    }
  }
  return paths;
}
