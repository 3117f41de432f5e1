/** The values in a JSON file, each with its line: the items of its list, or its lines. */
import { checkRowCount, LIMITS } from "../limits.ts";
import { countFilled, isBlank, peek, splitLines, Unreadable } from "./reading.ts";

const JSON_START = /^\s*(?:\{\s*["'}]|\[\s*[[\]{"])/;
const JSON_LINE = /(?:^|[\r\n])[ \t]*(?:\[\s*)?\{\s*"/;
const FENCE_OR_COMMENT = /^(?<![\u2028\u2029])(?:```|\/\/|# ).*$/gm;
const STRUCTURE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[[\]{},\n]/g;

export type JsonItem = { line: number; value?: unknown; problem?: string };

export interface JsonItems {
  format: "JSON Lines" | "JSON array";
  items: Iterable<JsonItem>;
  size: number;
  /** The first item that is an object. */
  first?: Record<string, unknown>;
  /** The variables of SPARQL results, whose bindings are then the items. */
  variables?: string[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function isJson(content: string): boolean {
  return JSON_START.test(content) || JSON_LINE.test(content.slice(0, 10_000));
}

function parse(json: string): { value?: unknown; problem?: string } {
  try {
    return { value: JSON.parse(json) };
  } catch (error) {
    return { problem: `not valid JSON (${(error as SyntaxError).message.replace(/\s+/g, " ")})` };
  }
}

/** Refuses a list past the limit before it is parsed, which would take long and fill the memory. */
function checkListLengths(json: string): void {
  if (json.length < 2 * LIMITS.rows) return;
  const lengths = [0];
  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (character === '"') while (++at < json.length && json[at] !== '"') at += json[at] === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") lengths.push(1);
    else if (character === ",") checkRowCount(++lengths[lengths.length - 1]);
    // Whatever follows the first whole value is JSON Lines, whose lines are counted.
    else if ((character === "]" || character === "}") && lengths.pop() && lengths.length <= 1) return;
    if (lengths.length > 1_000) throw new Unreadable("is nested too deeply to be a list of facts.");
  }
}

/** The line on which each item starts, for the first list at that depth in valid JSON, or the one under `key`. */
function itemLines(json: string, listDepth: number, key?: string): number[] {
  const lines: number[] = [];
  let [line, depth, inList, expectsItem, isPastKey] = [1, 0, false, false, key === undefined];
  for (const [token] of json.matchAll(STRUCTURE)) {
    if (token === "\n") {
      line++;
      continue;
    }
    if (expectsItem) lines.push(line);
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    if (inList && depth < listDepth) break;
    isPastKey ||= token === `"${key}"`;
    inList ||= isPastKey && token === "[" && depth === listDepth;
    expectsItem = inList && depth === listDepth && (token === "[" || token === ",");
  }
  return lines;
}

interface List {
  values: unknown[];
  depth: number;
  key?: string;
  variables?: string[];
}

/** The rows of a whole document: a list, SPARQL's bindings, or an object's one list, as in `{"triples": [...]}`. */
function listIn(document: unknown): List | undefined {
  if (Array.isArray(document)) {
    const holdsRows = document.length === 0 || document.some((item) => typeof item === "object");
    return holdsRows ? { values: document, depth: 1 } : undefined;
  }
  if (!isObject(document) || "entities" in document) return undefined;
  const { head, results } = document;
  if (isObject(head) && Array.isArray(head.vars) && isObject(results) && Array.isArray(results.bindings)) {
    return { values: results.bindings, depth: 3, key: "bindings", variables: head.vars.map(String) };
  }
  const lists = Object.values(document).filter(Array.isArray);
  return lists.length === 1 && typeof lists[0][0] === "object" ? { values: lists[0], depth: 2 } : undefined;
}

function* lineItems(lines: string[]): Generator<JsonItem> {
  for (const [index, text] of lines.entries()) {
    if (!isBlank(text)) yield { line: index + 1, ...parse(text.trim().replace(/,$/, "")) };
  }
}

function allItems(content: string): Omit<JsonItems, "first"> {
  checkListLengths(content);
  const { value, problem } = parse(content);
  if (problem) {
    const isOneDocument = /^\s*(?:\[\s*\{|[[{]\s*\n|\{\s*"head"\s*:\s*\{)/.test(content);
    if (isOneDocument) throw new Unreadable(`is ${problem}. Mend it, or write one object a line.`);
    const lines = splitLines(content);
    return { format: "JSON Lines", items: lineItems(lines), size: countFilled(lines) };
  }
  const list = listIn(value);
  if (!list) return { format: "JSON Lines", items: [{ line: 1, value }], size: 1 };
  const lines = itemLines(content, list.depth, list.key);
  const items = list.values.map((value, i) => ({ line: lines[i], value }));
  return { format: "JSON array", items, size: items.length, variables: list.variables };
}

export function jsonItems(text: string): JsonItems {
  const all = allItems(text.replace(FENCE_OR_COMMENT, ""));
  const [first, items] = peek(all.items, ({ value }) => isObject(value));
  return { ...all, items, first: first?.value as JsonItems["first"] };
}
