import type { Row } from "../data/row.ts";
import { pathOf } from "../models/joint/templates.ts";
import type { KtgModel } from "../models/ktg/ktg.ts";
import { writesForPeople } from "../models/vocabulary.ts";

/**
 * The shipped model, as its fine-tuned descendants keep it. All relations share a network's weights, so rehearsal alone
 * cannot leave the untaught ones as they were.
 */
export interface Original extends KtgModel {
  /** The paths of all rows learnt since. Any path that holds none of them is still the original's to ask. */
  taught: Pick<Row, "relations">[];
}

/** A model that was trained from scratch is not kept, since it may be weaker on new relations than its successor. */
export function originalAfter(from: KtgModel & { original?: Original }, rows: Row[]): Original | undefined {
  if (!writesForPeople(from.vocabulary)) return undefined;
  const { architecture, vocabulary, weights, taught } = from.original ?? { ...from, taught: [] };
  const paths = new Map([...taught, ...rows].map((row) => [pathOf(row), { relations: row.relations }]));
  return { architecture, vocabulary, weights, taught: [...paths.values()] };
}
