import { quoted } from "./checkRow.ts";
import type { Names } from "./names.ts";
import type { Entity, Row } from "./row.ts";

const isNumeral = (text: string) => /^\d[\d.eE+]*$/.test(text);

/**
 * The reason to refuse rows whose ids a names file writes otherwise, as when pandas has saved 7 as 7.0 or a spreadsheet
 * 007 as 7. An object may be a real number, so objects count only if all are such ids.
 */
export function respeltIdProblem(rows: Row[], names: Names): string | undefined {
  if (names.size === 0 || rows.length === 0) return undefined;
  const spellings = new Map<number, string>();
  names.forEach(({ listed }, id) => listed && isNumeral(id) && spellings.set(Number(id), id));
  const isRespelt = ({ label, id }: Entity) =>
    !id && isNumeral(label) && !names.has(label) && spellings.has(Number(label));
  const entity = rows.every(({ entities }) => isRespelt(entities[1]))
    ? rows[0].entities[1]
    : rows.find(({ entities }) => isRespelt(entities[0]))?.entities[0];
  if (!entity) return undefined;
  const listed = quoted(spellings.get(Number(entity.label))!);
  return `has the id ${quoted(entity.label)} where the names file has ${listed}. Write the ids alike in both.`;
}
