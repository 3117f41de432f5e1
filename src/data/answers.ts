import { entityKeys } from "./knowledgeBase.ts";
import { UNKNOWN_LABEL, type Row } from "./row.ts";

export const answerOf = (row: Row): string => row.entities[row.entities.length - 1].label;

/** A look-up of every known answer that `rows` give to a row's subject and relations. */
export function answerIndex(rows: Row[]): (row: Row) => string[] {
  const keyOf = entityKeys(rows);
  const queryKey = ({ entities: [subject], relations }: Row) => [keyOf(subject), ...relations].join("\n");
  const index = new Map<string, Set<string>>();
  for (const row of rows) {
    const key = queryKey(row);
    const answers = index.get(key) ?? new Set();
    index.set(key, answers);
    for (const answer of [answerOf(row), ...(row.answers ?? [])]) if (answer !== UNKNOWN_LABEL) answers.add(answer);
  }
  return (row) => [...(index.get(queryKey(row)) ?? [])];
}
