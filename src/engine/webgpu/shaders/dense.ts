import type { Job } from "../../fused/device.ts";
import type { Shader } from "./prelude.ts";

const TILE_SIZE = 32;

interface Operand {
  buffer: "work" | "values";
  name: string;
  /** Whether the rows of the matrix run along the inner (summed) dimension. */
  isInnerContiguous: boolean;
}

/** Returns WGSL in which each thread loads a 4 by 4 block of the operand into `tile`, 4 outer indices per vector. */
function buildTileLoader(
  tile: string,
  { buffer, name, isInnerContiguous }: Operand,
  outerSize: string,
  innerSize: string,
): string {
  const [rowCount, columnCount] = isInnerContiguous ? [outerSize, innerSize] : [innerSize, outerSize];
  return /* wgsl */ `
    var<workgroup> ${tile}: array<vec4f, ${TILE_SIZE * 8}>;

    fn ${tile}Vector(job: Job, row: i32, column: i32) -> vec4f {
      if (row >= ${rowCount} || column >= ${columnCount}) { return vec4f(); }
      let vector = ${buffer}[(job.${name} + row * job.${name}Stride + column) / 4];
      return select(vec4f(), vector, column + vec4i(0, 1, 2, 3) < vec4i(${columnCount}));
    }

    fn ${tile}Load(job: Job, firstOuter: i32, firstInner: i32, thread: i32) {
      let outer = ${isInnerContiguous ? "thread / 8" : "thread % 8"};
      let k = 4 * (${isInnerContiguous ? "thread % 8" : "thread / 8"});
      let position = vec2i(firstOuter + 4 * outer, firstInner + k).${isInnerContiguous ? "xy" : "yx"};
      let block = ${isInnerContiguous ? "transpose" : ""}(mat4x4f(
        ${[0, 1, 2, 3].map((i) => `${tile}Vector(job, position.x + ${i}, position.y)`)}));
      ${[0, 1, 2, 3].map((i) => `${tile}[(k + ${i}) * 8 + outer] = block[${i}];`).join("\n")}
    }`;
}

type Dimension = "rowCount" | "inputSize" | "outputSize";

/**
 * Builds a shader for `left` [m, k] times `right` [k, n], in tiles of 32 by 32 with 4 by 4 accumulators per thread. The
 * WGSL in `store` may use `row`, `column` and `sum`. The WGSL in `epilogue` may use `columnSums` of `right`.
 */
function buildProductShader(left: Operand, right: Operand, [m, k, n]: Dimension[], store: string, epilogue = "") {
  return {
    threads: 64,
    groups: (job: Record<Dimension, number>) => Math.ceil(job[m] / TILE_SIZE) * Math.ceil(job[n] / TILE_SIZE),
    vectors: ["work", "values", "gradients"],
    code: /* wgsl */ `
      ${buildTileLoader("left", left, `job.${m}`, `job.${k}`)}
      ${buildTileLoader("right", right, `job.${n}`, `job.${k}`)}

      fn storeResult(job: Job, row: i32, column: i32, sum: vec4f) {
        if (row < job.${m}) { ${store} }
      }

      fn runJob(job: Job, group: i32, thread: i32) {
        let columnTileCount = (job.${n} + ${TILE_SIZE - 1}) / ${TILE_SIZE};
        let tileOrigin = ${TILE_SIZE} * vec2i(group / columnTileCount, group % columnTileCount);
        var sums = mat4x4f();
        var columnSums = vec4f();
        for (var inner = 0; inner < job.${k}; inner += ${TILE_SIZE}) {
          leftLoad(job, tileOrigin.x, inner, thread);
          rightLoad(job, tileOrigin.y, inner, thread);
          workgroupBarrier();
          for (var i = 0; i < ${TILE_SIZE}; i++) {
            let a = left[i * 8 + thread / 8];
            let b = right[i * 8 + thread % 8];
            sums += mat4x4f(a.x * b, a.y * b, a.z * b, a.w * b);
            columnSums += b;
          }
          workgroupBarrier();
        }
        let row = tileOrigin.x + 4 * (thread / 8);
        let column = tileOrigin.y + 4 * (thread % 8);
        if (column >= job.${n}) { return; }
        ${[0, 1, 2, 3].map((i) => `storeResult(job, row + ${i}, column, sums[${i}]);`).join("\n")}
        ${epilogue}
      }`,
  } satisfies Shader<Record<Dimension, number>>;
}

export const dense: Shader<Job<"dense">> = buildProductShader(
  { buffer: "work", name: "x", isInnerContiguous: true },
  { buffer: "values", name: "weight", isInnerContiguous: false },
  ["rowCount", "inputSize", "outputSize"],
  `var bias = vec4f();
   if (job.bias != ABSENT) { bias = values[(job.bias + column) / 4]; }
   work[(job.y + row * job.yStride + column) / 4] = sum + bias;`,
);

export const denseInputGradient: Shader<Job<"denseInputGradient">> = buildProductShader(
  { buffer: "work", name: "dy", isInnerContiguous: true },
  { buffer: "values", name: "weight", isInnerContiguous: true },
  ["rowCount", "outputSize", "inputSize"],
  "work[(job.dx + row * job.dxStride + column) / 4] += sum;",
);

export const denseWeightGradient: Shader<Job<"denseWeightGradient">> = buildProductShader(
  { buffer: "work", name: "x", isInnerContiguous: false },
  { buffer: "work", name: "dy", isInnerContiguous: false },
  ["inputSize", "rowCount", "outputSize"],
  "gradients[(job.dWeight + row * job.dWeightStride + column) / 4] += sum;",
  "if (row == 0 && job.dBias != ABSENT) { gradients[(job.dBias + column) / 4] += columnSums; }",
);
