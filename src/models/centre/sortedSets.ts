/** The first position from `low` on whose value is at least `wanted`. Its strides double, so a near one is cheap. */
function gallop(values: Int32Array, low: number, wanted: number): number {
  let high = low;
  for (let stride = 1; high < values.length && values[high] < wanted; stride *= 2) {
    low = high + 1;
    high += stride;
  }
  high = Math.min(high, values.length);
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (values[middle] < wanted) low = middle + 1;
    else high = middle;
  }
  return low;
}

function inBoth(few: Int32Array, many: Int32Array): Int32Array {
  const both = new Int32Array(few.length);
  let count = 0;
  for (let i = 0, at = 0; i < few.length; i++) {
    at = gallop(many, at, few[i]);
    if (at === many.length) break;
    if (many[at] === few[i]) both[count++] = few[i];
  }
  return both.subarray(0, count);
}

/** The values that one or more rising lists share. */
export const intersection = (sets: Int32Array[]): Int32Array =>
  sets.toSorted((a, b) => a.length - b.length).reduce(inBoth);
