/** SPARQL results as TSV and JSON, which tell IRIs from literals. CSV does not, and is read as a table. */
import { describeColumns, keyColumns, missingColumns, type ColumnChoice } from "./columns.ts";
import { isObject, type JsonItems } from "./jsonItems.ts";
import { asStatement, linkedReading, type Statement } from "./linked.ts";
import { previewOf } from "./preview.ts";
import { termOf, withoutSheetQuotes, type Term } from "./rdfTerms.ts";
import { isBlank, Unreadable, type Reading } from "./reading.ts";
import { candidateHeaders, records, type TableRecord } from "./records.ts";
import { rowReader } from "./rowReader.ts";

const VARIABLE = /^\?\w+$/;
const THING = /^(?:<[a-z][\w+.-]*:\S*>|_:\S+)$/i;

type Solution = { line: number; terms: Term[] } | { line: number; problem: string };

function readSolutions(variables: string[], solutions: Solution[], choice?: ColumnChoice): Reading {
  const texts = (solution: Solution) => ("terms" in solution ? solution.terms.map(({ text }) => text) : []);
  const preview = previewOf([variables, ...solutions.slice(0, 10).map(texts)]);
  const columns = keyColumns(variables, choice);
  const problem = missingColumns(columns, variables);
  if (problem) throw new Unreadable(problem, preview);

  const toRow = rowReader(columns, variables);
  const statementOf = (solution: Solution): Statement => {
    if ("problem" in solution) return { line: solution.line, row: solution.problem };
    const row = asStatement(toRow(texts(solution)), (cell) => THING.test(cell));
    return {
      line: solution.line,
      row,
      language: solution.terms[columns.get("object_id") ?? columns.get("object")!]?.language,
    };
  };
  return {
    format: "SPARQL results",
    columns: describeColumns(columns, variables),
    preview,
    ...linkedReading(solutions.map(statementOf)),
  };
}

/** The quotes of SPARQL's own TSV are not those of CSV. */
function* tsvRecords(lines: string[]): Generator<TableRecord> {
  for (const [index, text] of lines.entries()) {
    if (isBlank(text)) continue;
    yield { line: index + 1, text, cells: text.split("\t").map((cell) => withoutSheetQuotes(cell.trim())) };
  }
}

/** Undefined unless the headings are variables such as `?s`. A spreadsheet may have changed the delimiter. */
export function readSparqlTsv(lines: string[], choice?: ColumnChoice): Reading | undefined {
  const found = candidateHeaders(lines).find(({ header: { cells } }) => {
    const variables = cells.filter((cell) => VARIABLE.test(cell)).length;
    return variables >= 2 && 2 * variables > cells.filter(Boolean).length;
  });
  if (!found) return undefined;
  const { delimiter, header } = found;
  const solutionOf = ({ line, text, cells, problem }: TableRecord): Solution => {
    if (text === header.text) return { line, problem: "it repeats the header" };
    if (cells.slice(header.cells.length).some(Boolean)) return { line, problem: "it has more cells than the header" };
    return problem ? { line, problem } : { line, terms: cells.map(termOf) };
  };
  const all = delimiter === "\t" && !header.text.includes('"') ? tsvRecords(lines) : records(lines, delimiter);
  const solutions: Solution[] = [];
  for (const record of all) if (record.line > header.line) solutions.push(solutionOf(record));
  const variables = header.cells.map((cell) => cell.replace(/^\?/, ""));
  return { ...readSolutions(variables, solutions, choice), size: solutions.length };
}

function jsonTerm(term: unknown): Term {
  if (!isObject(term) || typeof term.value === "object") return { text: "" };
  const { type, value = "", "xml:lang": language } = term;
  if (type === "uri") return { text: `<${value}>` };
  return { text: type === "bnode" ? `_:${value}` : String(value), language: language ? String(language) : undefined };
}

export function readSparqlJson({ variables, items }: JsonItems, choice?: ColumnChoice): Reading | undefined {
  if (!variables) return undefined;
  const solutions = Array.from(items, ({ line, value }): Solution =>
    isObject(value)
      ? { line, terms: variables.map((name) => jsonTerm(value[name])) }
      : { line, problem: "it is no object" },
  );
  return readSolutions(variables, solutions, choice);
}
