import { FLOAT_CONSTANTS, INTEGER_CONSTANTS } from "../../fused/constants.ts";
import { fieldsOf, type KernelName } from "../../fused/kernels.ts";

/** The address of an omitted optional matrix. */
export const ABSENT = -1;
/** The maximum workgroup count along x. Further workgroups use y, since each dimension is limited to 65,535. */
export const GROUPS_PER_ROW = 32768;
export const BUFFERS = ["lists", "work", "values", "gradients", "firstMoments", "secondMoments"] as const;

export interface Shader<Job> {
  threads: number;
  groups(job: Job): number;
  /** Buffers to bind as arrays of vec4f. The shader must divide their addresses by 4. */
  vectors?: (typeof BUFFERS)[number][];
  /** WGSL that defines `fn runJob(job: Job, group: i32, thread: i32)`. */
  code: string;
}

const DROPOUT = /* wgsl */ `
  // Returns the dropout multiplier of element index. Matches the hash in random.ts.
  fn getDropoutMask(job: Job, index: i32) -> f32 {
    var x = bitcast<u32>(job.dropoutKey) + u32(index) * 0x9e3779b9u;
    x = (x ^ (x >> 16)) * 0x85ebca6bu;
    x = (x ^ (x >> 13)) * 0xc2b2ae35u;
    return select(0.0, job.dropoutScale, (x ^ (x >> 16)) >= bitcast<u32>(job.dropoutThreshold));
  }`;

/**
 * Returns the WGSL module of `kernel`: job struct, bindings, `code` and entry point. Dispatch axis z selects the job.
 */
export function wholeShader(kernel: KernelName, { threads, vectors = [], code }: Shader<never>): string {
  const fields = fieldsOf(kernel);
  const bindings = BUFFERS.map((name, i) => {
    const [access, type] =
      name === "lists" ? ["read", "i32"] : ["read_write", vectors.includes(name) ? "vec4f" : "f32"];
    return `@group(0) @binding(${i + 1}) var<storage, ${access}> ${name}: array<${type}>;`;
  });
  const constants = Object.entries({ ...INTEGER_CONSTANTS, ...FLOAT_CONSTANTS, ABSENT, THREADS: threads });
  return /* wgsl */ `
    ${constants.map(([name, value]) => `const ${name} = ${value};`).join("\n")}
    struct Job { workgroupCount: i32, ${fields.map(({ name, type }) => `${name}: ${type === "float" ? "f32" : "i32"}`)} }
    @group(0) @binding(0) var<storage, read> jobs: array<Job>;
    ${bindings.join("\n")}
    ${fields.some(({ name }) => name === "dropoutKey") ? DROPOUT : ""}
    ${code}

    @compute @workgroup_size(THREADS)
    fn main(@builtin(workgroup_id) id: vec3u, @builtin(local_invocation_index) thread: u32) {
      let job = jobs[id.z];
      let group = i32(id.x + id.y * ${GROUPS_PER_ROW});
      if (group < job.workgroupCount) { runJob(job, group, i32(thread)); }
    }`;
}

/** Sum and maximum reductions over a workgroup. Every thread receives the result. */
export const REDUCTIONS = [
  ["reduceSum", "a + b"],
  ["reduceMax", "max(a, b)"],
]
  .map(
    ([name, combined]) => /* wgsl */ `
      fn ${name}(thread: i32, value: f32) -> f32 {
        reductionBuffer[thread] = value;
        workgroupBarrier();
        for (var step = THREADS / 8; step > 0; step /= 8) {
          if (thread < step) {
            var a = reductionBuffer[thread];
            for (var i = 1; i < 8; i++) { let b = reductionBuffer[thread + i * step]; a = ${combined}; }
            reductionBuffer[thread] = a;
          }
          workgroupBarrier();
        }
        return workgroupUniformLoad(&reductionBuffer[0]);
      }`,
  )
  .join("\n")
  .concat("\nconst_assert THREADS == 64;\nvar<workgroup> reductionBuffer: array<f32, THREADS>;");
