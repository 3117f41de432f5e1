// SIMD operations on 4 floats. A load may read past the end of a row; a store never writes past it.

export function splat(x: f32): v128 {
  return f32x4.splat(x);
}

export function add(a: v128, b: v128): v128 {
  return f32x4.add(a, b);
}

export function sub(a: v128, b: v128): v128 {
  return f32x4.sub(a, b);
}

export function mul(a: v128, b: v128): v128 {
  return f32x4.mul(a, b);
}

/** Returns the address of the 32-bit element `index` of the array at `base`. */
export function getAddress(base: usize, index: i32): usize {
  return base + ((index as usize) << 2);
}

export function getVector(base: usize, index: i32): v128 {
  return v128.load(getAddress(base, index));
}

export function setVector(base: usize, index: i32, x: v128): void {
  v128.store(getAddress(base, index), x);
}

export function addToVector(base: usize, index: i32, x: v128): void {
  setVector(base, index, add(getVector(base, index), x));
}

export function getFloat(base: usize, index: i32): f32 {
  return load<f32>(getAddress(base, index));
}

export function setFloat(base: usize, index: i32, x: f32): void {
  store<f32>(getAddress(base, index), x);
}

export function getInt(base: usize, index: i32): i32 {
  return load<i32>(getAddress(base, index));
}

/** Stores `x` at element `index` of `base` [count], omitting the lanes past the end. */
export function setPartialVector(base: usize, index: i32, count: i32, x: v128): void {
  const address = getAddress(base, index);
  const remaining = count - index;
  if (remaining >= 4) v128.store(address, x);
  else if (remaining > 0) {
    v128.store32_lane(address, x, 0);
    if (remaining > 1) v128.store32_lane(address + 4, x, 1);
    if (remaining > 2) v128.store32_lane(address + 8, x, 2);
  }
}

/** Returns a bit mask that selects the first `count` lanes. */
export function createLaneMask(count: i32): v128 {
  return i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(count));
}

export function sumLanes(x: v128): f32 {
  const pairs = add(x, v128.shuffle<f32>(x, x, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

/** Returns the dot product of `a` [count] and `b` [count]. `count` must be a multiple of 4. */
export function dot(a: usize, b: usize, count: i32): f32 {
  let sum = splat(0);
  for (let i = 0; i < count; i += 4) sum = add(sum, mul(getVector(a, i), getVector(b, i)));
  return sumLanes(sum);
}

/** 1.5 * 2^23. Adding it to a float puts the nearest integer in the low bits of the sum. */
export const ROUNDING_BIAS: f32 = 12582912;

/** Returns 2^`x` for |`x`| <= 120, with a relative error of at most 4e-6. */
function exp2(x: v128): v128 {
  const shifted = add(x, splat(ROUNDING_BIAS));
  const f = sub(x, sub(shifted, splat(ROUNDING_BIAS)));
  let series = add(mul(f, splat(0.00133335581)), splat(0.00961812911));
  series = add(mul(series, f), splat(0.0555041087));
  series = add(mul(series, f), splat(0.240226507));
  series = add(mul(series, f), splat(0.693147181));
  series = add(mul(series, f), splat(1));
  return mul(series, i32x4.add(i32x4.shl(shifted, 23), splat(1)));
}

const LOG2_E: f32 = 1.44269504;

/** Returns e^`x` for `x` <= 0, clamped to at least 2^-60, because subnormal products are slow. */
export function expNegative(x: v128): v128 {
  return exp2(f32x4.pmax(mul(x, splat(LOG2_E)), splat(-60)));
}

function logistic(x: v128, steepness: f32): v128 {
  const power = f32x4.pmin(f32x4.pmax(mul(x, splat(-steepness * LOG2_E)), splat(-40)), splat(40));
  return f32x4.div(splat(1), add(splat(1), exp2(power)));
}

export function sigmoid(x: v128): v128 {
  return logistic(x, 1);
}

export function tanh(x: v128): v128 {
  const half = logistic(x, 2);
  return sub(add(half, half), splat(1));
}

/** Returns the dropout multipliers (0 or `scale`) of elements `index` to `index + 3`. Matches the hash in random.ts. */
export function getDropoutMask(key: i32, threshold: i32, scale: f32, index: i32): v128 {
  if (threshold == 0) return splat(1);
  const goldenRatio: i32 = 0x9e3779b9;
  let x = i32x4.add(i32x4.splat(key + index * goldenRatio), i32x4(0, goldenRatio, 2 * goldenRatio, 3 * goldenRatio));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 16)), i32x4.splat(0x85ebca6b));
  x = i32x4.mul(v128.xor(x, i32x4.shr_u(x, 13)), i32x4.splat(0xc2b2ae35));
  x = v128.xor(x, i32x4.shr_u(x, 16));
  return v128.and(i32x4.ge_u(x, i32x4.splat(threshold)), splat(scale));
}
