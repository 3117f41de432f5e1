import { add, expNegative, getVector, setVector, setFloat, setPartialVector, splat, sub, sumLanes } from "./simd";

/** A mask covers only this many leading columns. */
const MASK_BIT_COUNT = 32;

/** Returns a bit mask that selects those of columns `j` to `j + 3` that are below `count` and not set in `mask`. */
function getValidLanes(j: i32, count: i32, mask: i32): v128 {
  const bits = j < MASK_BIT_COUNT ? mask >>> j : 0;
  const unmasked = i32x4.eq(v128.and(i32x4.splat(bits), i32x4(1, 2, 4, 8)), i32x4.splat(0));
  return v128.and(unmasked, i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count - j)));
}

function areAllLanesValid(j: i32, count: i32): bool {
  return j >= MASK_BIT_COUNT && j + 4 <= count;
}

/**
 * Writes exp(score - max) for `scores` [count] to `destination`, with 0 in the columns set in `mask`. Writes the
 * maximum score and the sum of the exponentials to `summary` [2].
 */
export function exponentiateScores(scores: usize, count: i32, mask: i32, destination: usize, summary: usize): void {
  const lowest = splat(-f32.MAX_VALUE);
  let maxScore = lowest;
  for (let j = 0; j < count; j += 4) {
    const x = getVector(scores, j);
    maxScore = f32x4.pmax(
      maxScore,
      areAllLanesValid(j, count) ? x : v128.bitselect(x, lowest, getValidLanes(j, count, mask)),
    );
  }
  maxScore = f32x4.pmax(maxScore, v128.shuffle<f32>(maxScore, maxScore, 2, 3, 0, 1));
  maxScore = f32x4.pmax(maxScore, v128.shuffle<f32>(maxScore, maxScore, 1, 0, 3, 2));
  let sum = splat(0);
  for (let j = 0; j < count; j += 4) {
    let x = expNegative(sub(getVector(scores, j), maxScore));
    if (areAllLanesValid(j, count)) setVector(destination, j, x);
    else {
      x = v128.and(x, getValidLanes(j, count, mask));
      setPartialVector(destination, j, count, x);
    }
    sum = add(sum, x);
  }
  setFloat(summary, 0, f32x4.extract_lane(maxScore, 0));
  setFloat(summary, 1, sumLanes(sum));
}
