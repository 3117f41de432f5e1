/** The sum of squared differences over all ordered pairs of values. */
function pairSpread(values: number[]): number {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return 2 * values.length * values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
}

/**
 * Krippendorff's alpha for interval data: 1 is full agreement, and 0 is chance. `items` holds the ratings of each item,
 * by any number of raters. Undefined if no item has two ratings, or if all ratings are the same.
 */
export function krippendorffAlpha(items: number[][]): number | undefined {
  const pairable = items.filter((ratings) => ratings.length > 1);
  const all = pairable.flat();
  if (new Set(all).size < 2) return undefined;
  const observed = pairable.reduce((sum, ratings) => sum + pairSpread(ratings) / (ratings.length - 1), 0);
  return 1 - observed / (pairSpread(all) / (all.length - 1));
}
