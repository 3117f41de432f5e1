import type { Row } from "../data/row.ts";
import { type GoldRow, goldRows } from "../models/gold.ts";
import { relationsOf, type Templates } from "../models/joint/templates.ts";
import { writesForPeople } from "../models/vocabulary.ts";
import type { SystemModel } from "../train/modelDescription.ts";
import { readRehearsal, REHEARSAL_FILE, rowsOfTemplates, taughtBy } from "../train/rehearsal.ts";
import type { RunInput } from "./newModel.ts";

/**
 * What the starting model knows of paths that the new rows do not have: its templates, which the new model keeps,
 * and rows to rehearse, so that it does not forget. `replayPaths` supplies the rows of paths that have no template.
 */
export async function knownBefore(
  input: RunInput,
  { templates: all, vocabulary }: SystemModel,
  gold: GoldRow[],
  replayPaths: (paths: string[][], subjectRows: Row[]) => Promise<Row[]>,
): Promise<{ templates: Templates; rows: GoldRow[] }> {
  if (!input.from && !input.resume) return { templates: [], rows: [] };
  const own = gold.map(({ row }) => row);
  const isTaught = taughtBy(own);
  const templates = all.filter(([path]) => !isTaught(relationsOf(path)));
  const descendsFromShipped = writesForPeople(vocabulary) && !input.wordClasses;
  const shipped = descendsFromShipped ? readRehearsal(await input.loadAsset(REHEARSAL_FILE)) : [];
  const emptyPaths = templates
    .filter(([, pathTemplates]) => pathTemplates.length === 0)
    .map(([path]) => relationsOf(path));
  const learnt = rowsOfTemplates(templates, own).concat(
    emptyPaths.length > 0 ? await replayPaths(emptyPaths, own) : [],
  );
  const isOutdated = taughtBy([...own, ...learnt]);
  const kept = shipped.filter(({ relations }) => !isOutdated(relations));
  // A few hundred templates would be lost among the shipped rows.
  const repeats = Math.max(1, Math.round(kept.length / 8 / (learnt.length || Infinity)));
  const rows = [...kept, ...Array.from({ length: repeats }, () => learnt).flat()];
  return { templates, rows: goldRows(rows).filter(({ subjectFound }) => subjectFound) };
}
