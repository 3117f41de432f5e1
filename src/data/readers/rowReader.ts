import type { Entity, Row } from "../row.ts";
import { splitList } from "../spreadsheetCells.ts";
import { RELATION_IN_HEADING, type Columns } from "./columns.ts";

const cellAt = (cells: string[], column: number): string =>
  (column >= 0 && column < cells.length && cells[column]) || "";

function entityAt(cells: string[], at: Record<keyof Entity, number>): Entity {
  return {
    label: cellAt(cells, at.label),
    description: cellAt(cells, at.description),
    domain: cellAt(cells, at.domain),
    id: cellAt(cells, at.id),
  };
}

/** A function from a record's cells to its row. The path ends where the cells of further hops are empty. */
export function rowReader(columns: Columns, headings: string[]): (cells: string[]) => Row {
  const columnOf = (field: string) => columns.get(field) ?? -1;
  const columnsOf = (role: string) => ({
    label: columnOf(role),
    description: columnOf(`${role}_description`),
    domain: columnOf(`${role}_domain`),
    id: columnOf(`${role}_id`),
  });
  const hopCount = Math.max(
    1,
    ...Array.from(columns.keys(), (field) => Number(/^relation(\d)$/.exec(field)?.[1] ?? 1)),
  );
  const [first, ...further] = Array.from({ length: hopCount }, (_, hop) => {
    const number = hop === 0 ? "" : hop + 1;
    return { relation: columnsOf(`relation${number}`), object: columnsOf(`object${number}`) };
  });
  const relationAt = (cells: string[], { relation }: typeof first) =>
    cellAt(cells, relation.label) || cellAt(cells, relation.id);
  const heading =
    columns.get("relation") === RELATION_IN_HEADING && headings[first.object.label].replace(/(?<=.)[ _]?label$/i, "");
  const [subject, question, answers] = [columnsOf("subject"), columnOf("question"), columnOf("answers")];

  return (cells) => {
    const relations = [heading || relationAt(cells, first)];
    const entities = [entityAt(cells, subject), entityAt(cells, first.object)];
    for (const hop of further) {
      relations.push(relationAt(cells, hop));
      entities.push(entityAt(cells, hop.object));
    }
    while (relations.length > 1 && !relations.at(-1) && !entities.at(-1)!.label && !entities.at(-1)!.id) {
      relations.pop();
      entities.pop();
    }
    const listed = cellAt(cells, answers);
    return { entities, relations, question: cellAt(cells, question), answers: listed ? splitList(listed) : undefined };
  };
}
