import type { Row } from "../data/row.ts";
import { memoised } from "../memoised.ts";
import { type TypedQuestion, typeQuestion } from "../text/goldTypes.ts";
import { levels } from "../text/words.ts";

export interface GoldRow extends TypedQuestion {
  row: Row & { question: string };
}

/** The rows that have a question, with its tokens and their gold types. */
export function goldRows(rows: Row[]): GoldRow[] {
  const lastLevel = memoised((relation: string) => levels(relation).at(-1)!);
  return rows
    .filter((row): row is GoldRow["row"] => Boolean(row.question))
    .map((row) => {
      const { tokens, types, subjectFound } = typeQuestion(
        row.question,
        row.entities[0].label,
        row.relations.map(lastLevel),
      );
      return { row, tokens, types, subjectFound };
    });
}
