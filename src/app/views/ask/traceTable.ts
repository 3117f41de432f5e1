import type { Row } from "../../../data/row.ts";
import type { Cell } from "../../../lab/csv.ts";
import type { TraceStep } from "../../../models/trace.ts";
import { pathItems } from "../../charts/pathItems.ts";
import { typeDistribution } from "../../charts/WordTypeBars.tsx";
import { WORD_TYPES } from "../../components/TypedWords.tsx";

type Column = [heading: string, read: (step: TraceStep) => Cell];

/** The numbers behind the pictures, one line a word. Parts that the model lacks have no column. */
export function traceTable(row: Row, steps: TraceStep[]): Cell[][] {
  const all: Column[] = [
    ["word", ({ text }) => text],
    ["probability", ({ probability }) => probability],
    ...WORD_TYPES.map((type): Column => [`type: ${type}`, (step) => step.types && typeDistribution(step)[type]]),
    ["copied", ({ types, shares }) => types && shares.entity + shares.relation],
    ["entity gate", ({ gate }) => gate],
    ...pathItems(row).map(({ label, attention }): Column => [`attention: ${label}`, attention]),
  ];
  const columns = all.filter(([, read]) => steps.some((step) => read(step) !== undefined));
  return [columns.map(([heading]) => heading), ...steps.map((step) => columns.map(([, read]) => read(step)))];
}
