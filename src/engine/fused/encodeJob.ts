import type { Job, List } from "./device.ts";
import { type ArgumentKind, argumentsOf, type KernelName } from "./kernels.ts";
import type { Matrix } from "./matrix.ts";

/** Converts the matrices and lists of a job to device addresses. */
export interface Addressing {
  matrix(matrix: Matrix | undefined, kind: ArgumentKind): number;
  list(values: List): number;
}

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

/** Encodes the fields of `job` as 32-bit integers, in the order of `getJobFields(kernel)`. */
export function encodeJob<Kernel extends KernelName>(kernel: Kernel, job: Job<Kernel>, to: Addressing): number[] {
  const fields: number[] = [];
  for (const [name, kind] of argumentsOf[kernel]) {
    const value = (job as Record<string, unknown>)[name];
    if (kind === "int") fields.push((value as number) | 0);
    else if (kind === "list") fields.push(to.list(value as List));
    else if (kind === "float") {
      float[0] = value as number;
      fields.push(floatBits[0]);
    } else {
      const matrix = value as Matrix | undefined;
      fields.push(to.matrix(matrix, kind), matrix?.stride ?? 0);
    }
  }
  return fields;
}
