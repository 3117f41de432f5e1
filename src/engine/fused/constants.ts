import { ADAM } from "../adam.ts";
import { FACTOR_SHIFT, FACTORS_PER_TERM, MAX_SOFTMAXES } from "../mixturePlan.ts";
import { ATTENTION_SLOTS, MEMORY_SLOTS } from "../ops.ts";
import { NORM_PARTITION_COUNT } from "./kernels.ts";

/** Constants that are declared under these names in both AssemblyScript and WGSL. */
export const INTEGER_CONSTANTS = {
  ATTENTION_SLOTS,
  FACTOR_SHIFT,
  FACTORS_PER_TERM,
  MAX_SOFTMAXES,
  MEMORY_SLOTS,
  NORM_PARTITION_COUNT,
};
export const FLOAT_CONSTANTS = { BETA1: ADAM.beta1, BETA2: ADAM.beta2, EPSILON: ADAM.epsilon, MAX_NORM: ADAM.maxNorm };
