import { InputError } from "../../errors.ts";
import { krippendorffAlpha } from "../../metrics/agreement.ts";
import { centralInterval, columnSums, type Interval, resampledSums } from "../../metrics/bootstrap.ts";
import { CRITERIA, type Criterion } from "./criteria.ts";
import type { Ratings } from "./readSheets.ts";
import type { SheetKey } from "./sheet.ts";

export interface MeanRating {
  mean: number;
  interval: Interval;
}

export interface RatingSummary {
  criteria: Criterion[];
  /** A mean for each criterion, unless none of the system's items has a rating in it. */
  systems: { name: string; means: (MeanRating | undefined)[] }[];
  /** Krippendorff's alpha for each criterion. */
  agreement: (number | undefined)[];
}

/** Each item counts once, however many raters it had. */
function meanOf(items: number[][]): MeanRating | undefined {
  const means = items.filter(({ length }) => length > 0).map((all) => [all.reduce((a, b) => a + b) / all.length]);
  if (means.length === 0) return undefined;
  const mean = ([sum]: number[]) => sum / means.length;
  return { mean: mean(columnSums(means)), interval: centralInterval(resampledSums(means).map(mean)) };
}

/** The means of each system over several raters' copies of one sheet. */
export function summariseRatings(key: SheetKey, raters: Ratings[]): RatingSummary {
  const items = new Set(key.items.map(([item]) => item));
  for (const { file, values } of raters) {
    const stray = Object.values(values)
      .flatMap((byItem) => Object.keys(byItem))
      .find((item) => !items.has(item));
    if (stray) throw new InputError(`${file} rates ${stray}, which the sheet’s key does not have.`);
  }
  const criteria = (Object.keys(CRITERIA) as Criterion[]).filter((name) => raters.some(({ values }) => values[name]));
  const ratingsOf = (ofItems: string[], criterion: Criterion): number[][] =>
    ofItems.map((item) => raters.flatMap(({ values }) => values[criterion]?.[item] ?? []));
  return {
    criteria,
    systems: [...new Set(key.items.map(([, system]) => system))].sort().map((name) => {
      const own = key.items.filter(([, system]) => system === name).map(([item]) => item);
      return { name, means: criteria.map((criterion) => meanOf(ratingsOf(own, criterion))) };
    }),
    agreement: criteria.map((criterion) => krippendorffAlpha(ratingsOf([...items], criterion))),
  };
}
