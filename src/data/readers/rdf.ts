import { Parser, type Quad, type Term } from "n3";
import { checkRowCount, LIMITS } from "../limits.ts";
import type { Entity } from "../row.ts";
import { linkedReading, OF_BLANK_NODE, thing, type Statement } from "./linked.ts";
import { splitLines, type Reading } from "./reading.ts";

const STATEMENT_END = /\.\s*(?:#[^">]*)?$/;
const TEXT_OR_SEPARATOR = /"""[^]*?"""|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|<[^\s<>]*>|#.*|([,;]|\.(?=\s))/g;

/** What the lines so far have declared, which a fresh parser needs after an error. */
interface Scope {
  prefixes: Map<string, string>;
  base?: string;
}

/** Line indexes: where the failed statement starts, and where the parser gave up. */
interface Failure {
  start: number;
  at: number;
  message: string;
}

/** Each triple ends in one separator, so a file past the limit is known without parsing it. */
function checkTripleCount(text: string): void {
  if (text.length < 2 * LIMITS.rows) return;
  let count = 0;
  for (const [, separator] of text.matchAll(TEXT_OR_SEPARATOR)) if (separator) checkRowCount(++count);
}

const entityOf = ({ termType, value }: Term): Entity => (termType === "Literal" ? { label: value } : thing(value));

function statementOf({ subject, predicate, object }: Quad, line: number): Statement {
  if (subject.termType !== "NamedNode" || !["NamedNode", "Literal"].includes(object.termType)) {
    return { line, row: OF_BLANK_NODE };
  }
  const row = { entities: [entityOf(subject), entityOf(object)], relations: [predicate.value] };
  return { line, row, language: object.termType === "Literal" ? object.language : undefined };
}

/** Parses up to the first error. The parser takes a stream, which here is fed a line at a time. */
function parseFrom(lines: string[], first: number, scope: Scope, statements: Statement[]): Failure | undefined {
  const listeners: Record<string, (text?: string) => void> = {};
  let failure: Failure | undefined;
  let start: number | undefined;
  let [at, isBase] = [first, false];
  const callbacks = {
    onToken({ type, value, line }: { type: string; value: string; line: number }) {
      at = first + line - 1;
      if (isBase) scope.base = URL.canParse(value, scope.base) ? new URL(value, scope.base).href : value;
      isBase = type === "@base" || type === "BASE";
      start = type === "." ? undefined : (start ?? at);
    },
    onPrefix(prefix: string, iri: Term) {
      scope.prefixes.set(prefix, iri.value);
      start = undefined;
    },
    onQuad(error: (Error & { context?: { line?: number } }) | null, quad: Quad | null) {
      if (quad) statements.push(statementOf(quad, Math.min(at, lines.length - 1) + 1));
      if (!error || failure) return;
      const stop = Math.min(first + (error.context?.line ?? 1) - 1, lines.length - 1);
      failure = {
        start: Math.min(start ?? stop, stop),
        at: stop,
        message: error.message.replace(/ on line \d+\.$/, ""),
      };
    },
  };
  const stream = { on: (event: string, listener: () => void) => (listeners[event] = listener) };
  // The package's types lag behind its streams and named callbacks.
  new Parser({ baseIRI: scope.base }).parse(stream as never, callbacks as never);
  listeners.data(Array.from(scope.prefixes, ([prefix, iri]) => `@prefix ${prefix}: <${iri}> . `).join(""));
  for (let line = first; line < lines.length && !failure; line++) listeners.data(`${lines[line]}\n`);
  if (!failure) listeners.end();
  return failure;
}

/** Where the next statement starts. If the last one only lacked its full stop, that is the line of the error. */
function resumption(lines: string[], { start, at }: Failure): number {
  if (at > start && /^\S/.test(lines[at])) return at;
  while (at < lines.length && !STATEMENT_END.test(lines[at].slice(-200))) at++;
  return at + 1;
}

/** N-Triples and Turtle. A statement that cannot be parsed is skipped, and stops nothing. */
export function readRdf(text: string): Reading {
  const lines = splitLines(text);
  checkTripleCount(text);
  const scope: Scope = { prefixes: new Map() };
  const statements: Statement[] = [];
  for (let first = 0; first < lines.length;) {
    const failure = parseFrom(lines, first, scope, statements);
    if (!failure) break;
    first = resumption(lines, failure);
    const span = first > failure.start + 1 ? ` up to line ${Math.min(first, lines.length)}` : "";
    statements.push({ line: failure.start + 1, row: `it is not valid RDF${span} (${failure.message.slice(0, 100)})` });
  }
  const format = scope.prefixes.size > 0 || scope.base ? "Turtle" : "N-Triples";
  return { format, size: statements.length, ...linkedReading(statements) };
}
