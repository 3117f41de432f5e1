/** Tells another version of a rater's sheet from another rater's, and an edited key from a copy. */
import type { Ratings } from "./readSheets.ts";
import type { SheetKey } from "./sheet.ts";

/** A later version under the same file name may change this fraction of the earlier one's ratings. */
const MAX_REVISED_FRACTION = 0.1;

const toCells = ({ values }: Ratings) =>
  new Map(
    Object.entries(values).flatMap(([criterion, byItem]) =>
      Object.entries(byItem).map(([item, rating]) => [`${criterion} ${item}`, rating]),
    ),
  );

/** Whether `later` rates everything that `earlier` does, and changes at most `revisedFraction` of it. */
export function hasRatingsOf(later: Ratings, earlier: Ratings, revisedFraction = 0): boolean {
  const [laterCells, earlierCells] = [toCells(later), [...toCells(earlier)]];
  const revisedCount = earlierCells.filter(([cell, rating]) => laterCells.get(cell) !== rating).length;
  return (
    earlierCells.every(([cell]) => laterCells.has(cell)) &&
    revisedCount <= Math.round(revisedFraction * earlierCells.length)
  );
}

/** Raters often keep the sheet's file name, so a name alone does not identify one. */
const isLaterVersion = (later: Ratings, earlier: Ratings) =>
  hasRatingsOf(later, earlier, later.file === earlier.file ? MAX_REVISED_FRACTION : 0);

export interface MergedRatings {
  /** The latest version of each rater's sheet. */
  raters: Ratings[];
  /** Imported sheets that add nothing. */
  duplicates: Ratings[];
  /** Sheets that a later version has replaced. */
  superseded: Ratings[];
}

/** Adds `imported` to `existing`, so that each rater counts once whatever the order of their versions. */
export function mergeRatings(existing: Ratings[], imported: Ratings[]): MergedRatings {
  const merged: MergedRatings = { raters: existing, duplicates: [], superseded: [] };
  for (const ratings of imported) {
    const isMoreComplete = (other: Ratings) => toCells(other).size > toCells(ratings).size;
    const isDuplicate = merged.raters.some(
      (other) => hasRatingsOf(other, ratings) || (isMoreComplete(other) && isLaterVersion(other, ratings)),
    );
    if (isDuplicate) {
      merged.duplicates.push(ratings);
      continue;
    }
    const earlierVersions = merged.raters.filter((other) => isLaterVersion(ratings, other));
    merged.superseded.push(...earlierVersions);
    merged.raters = [...merged.raters.filter((other) => !earlierVersions.includes(other)), ratings];
  }
  return merged;
}

/** Returns `raters` without any sheet whose ratings are all in a more complete one. */
export const dropPartialCopies = (raters: Ratings[]): Ratings[] =>
  raters.filter((ratings) => !raters.some((other) => other !== ratings && hasRatingsOf(other, ratings)));

/** Whether two keys give the same systems to the same items, in any order. */
export function isSameKey(a: SheetKey, b: SheetKey): boolean {
  const toLines = ({ items }: SheetKey) => new Set(items.map((item) => JSON.stringify(item)));
  return toLines(a).symmetricDifference(toLines(b)).size === 0;
}
