/**
 * Linking as version 0.2.0 did it: by mention, which can split and merge nodes. A saved run resumes only on rows with
 * the same hash, so this rebuilds the rows of runs that began with that version. Nothing else may use it.
 */
import type { Row } from "../row.ts";
import { enrichEntity, getLookupKey, listLookups, type Found, type Wanted } from "./link.ts";

export const listLegacyLookups = (rows: Row[]): Wanted[] => listLookups(rows, (mention) => mention);

export function applyLegacyLinks(rows: Row[], matches: Found): Row[] {
  return rows.map((row) => ({
    ...row,
    entities: row.entities.map((mention) => {
      const match = matches.get(getLookupKey(mention) ?? "");
      return enrichEntity(mention, match && { ...match, id: mention.description ? undefined : match.id });
    }),
  }));
}
