import type { Row } from "./row.ts";

// Readers turn line breaks into spaces, so no label holds this.
const SEPARATOR = "\n";

/** Equal for rows with the same labels and relations. */
export function pathKey(row: Row): string {
  return [...row.entities.map((entity) => entity.label), ...row.relations].join(SEPARATOR);
}

/** Equal for rows with the same path and question. */
export function exampleKey(row: Row): string {
  return pathKey(row) + SEPARATOR + row.question;
}
