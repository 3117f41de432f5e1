import type { TraceStep } from "../../models/trace.ts";
import { textWidth } from "./fitText.ts";

export interface WordColumn {
  step: TraceStep;
  x: number;
  width: number;
}

/** The layout that all pictures of a question share: row labels in a gutter, then one column a word. */
export interface WordColumns {
  gutter: number;
  width: number;
  columns: WordColumn[];
}

export interface WordChartProps {
  layout: WordColumns;
  /** The index of the word under the pointer or the focus. */
  active?: number;
}

export const WORD_FONT_SIZE = 13;
const GAP = 4;
const NARROWEST = 36;
const WIDEST = 150;

/** Columns are as wide as their words need, stretched to fill `available` but never squeezed below that need. */
export function layOutWords(steps: TraceStep[], available: number): WordColumns {
  const gutter = available < 640 ? 112 : 168;
  const needs = steps.map(({ text }) =>
    Math.min(WIDEST, Math.max(NARROWEST, Math.ceil(textWidth(text, WORD_FONT_SIZE)) + 6)),
  );
  const spare = available - gutter - needs.reduce((sum, need) => sum + need + GAP, 0);
  const stretch = Math.max(0, Math.min(WIDEST, Math.floor(spare / steps.length)));
  let next = gutter;
  const columns = steps.map((step, index) => {
    const column = { step, x: next, width: needs[index] + stretch };
    next += column.width + GAP;
    return column;
  });
  return { gutter, width: next, columns };
}
