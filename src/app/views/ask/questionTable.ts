import type { Cell } from "../../../lab/csv.ts";
import type { NamedAnswers } from "../../store/ask.ts";

/** Every question that the card shows, best first, with the joint model's two candidates and their scores. */
export function questionTable({ row, sides, modelNames }: NamedAnswers): Cell[][] {
  const answer = row.entities.at(-1)!.label;
  const lines = sides.flatMap(({ question, alternatives, selection }, side) => {
    const line = (kind: string, text: string, score?: number) => [modelNames[side], kind, text, answer, score];
    const candidates = (["template", "network"] as const).flatMap((writer) =>
      selection ? [line(writer, selection[writer].question, selection[writer].score)] : [],
    );
    return [line("best", question), ...alternatives.map((text) => line("alternative", text)), ...candidates];
  });
  return [["model", "kind", "question", "answer", "selector score"], ...lines];
}
