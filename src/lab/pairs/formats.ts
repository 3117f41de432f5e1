import { answerOf } from "../../data/answers.ts";
import { joinList } from "../../data/spreadsheetCells.ts";
import { InputError } from "../../errors.ts";
import { toCsv } from "../csv.ts";
import { pathQuestionWriter, simpleQuestionsWriter } from "./benchmarkFormats.ts";
import { FLAGS, type Pair } from "./pair.ts";
import type { Shape } from "./topics.ts";

export const FORMATS = ["text", "jsonl", "csv", "simplequestions", "pathquestion"] as const;
export type Format = (typeof FORMATS)[number];

export interface Written {
  lines: string[];
  /** The pairs with a value that the format cannot hold. */
  leftOut: Pair[];
}

export interface PairWriter {
  header?: string;
  write(pairs: Pair[]): Promise<Written>;
}

const numbers = (length: number) => Array.from({ length }, (_, i) => i);

function jsonLine({ question, alternatives, answers, row, flags, reviewed }: Pair): string {
  const marks = Object.fromEntries([...flags, ...(reviewed ? ["reviewed"] : [])].map((mark) => [mark, true]));
  const line = JSON.stringify({ question, alternatives, answer: answerOf(row), answers, ...row, ...marks });
  // Some readers of JSON Lines break lines at these too.
  return line.replace(/[\u0085\u2028\u2029]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

type Column = [heading: string, cell: (pair: Pair) => string | undefined];
const column = (...headingAndCell: Column) => headingAndCell;

/** The path takes a table's column names, so that the file can be edited and read back as training data. */
function csvColumns({ mostHops, attributes }: Shape, count: number): Column[] {
  const suffix = (hop: number) => (hop === 0 ? "" : hop + 1);
  const roles = ["subject", ...numbers(mostHops).map((hop) => `object${suffix(hop)}`)];
  return [
    column("question", ({ question }) => question),
    column("answer", ({ row }) => answerOf(row)),
    column("answers", ({ answers }) => joinList(answers)),
    ...roles.flatMap((role, i) => [
      ...(i > 0 ? [column(`relation${suffix(i - 1)}`, ({ row }) => row.relations[i - 1])] : []),
      column(role, ({ row }) => row.entities[i]?.label),
    ]),
    ...numbers(count - 1).map((i) => column(`alternative${i + 1}`, ({ alternatives }) => alternatives[i])),
    column("flags", ({ flags, reviewed }) =>
      joinList([...flags.map((flag) => FLAGS[flag].name), ...(reviewed ? ["reviewed"] : [])]),
    ),
    ...roles.flatMap((role, i) =>
      attributes.map((name) => column(`${role}_${name}`, ({ row }) => row.entities[i]?.[name])),
    ),
  ];
}

const writingAll = (linesOf: (pair: Pair) => string | string[]) => async (pairs: Pair[]) => ({
  lines: pairs.flatMap(linesOf),
  leftOut: [],
});

/** Writes pairs of up to `count` questions each, batch by batch. Throws InputError if the format cannot hold their shape. */
export function pairWriter(format: Format, shape: Shape, count = 1): PairWriter {
  if (format === "text") return { write: writingAll(({ question, alternatives }) => [question, ...alternatives]) };
  if (format === "jsonl") return { write: writingAll(jsonLine) };
  if (format === "csv") {
    const columns = csvColumns(shape, count);
    return {
      header: toCsv([columns.map(([heading]) => heading)]),
      write: writingAll((pair) => toCsv([columns.map(([, cell]) => cell(pair))])),
    };
  }
  if (format === "simplequestions" && shape.mostHops > 1) {
    throw new InputError("The SimpleQuestions format holds one hop only. Choose PathQuestion, JSON Lines or CSV.");
  }
  return format === "pathquestion" ? pathQuestionWriter(shape) : simpleQuestionsWriter(shape);
}

/** Says that `count` pairs were left out, of which `first` is one. */
export function leftOutMessage(format: Format, count: number, first: Pair): string {
  const name = format === "pathquestion" ? "PathQuestion" : "SimpleQuestions";
  const pairs = count === 1 ? "1 pair was" : `${count.toLocaleString("en")} pairs were`;
  return (
    `${pairs} left out, such as “${first.question}”, because the ${name} format would change a value in ` +
    `${count === 1 ? "it" : "them"}. JSON Lines and CSV hold every value.`
  );
}
