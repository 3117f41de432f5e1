import type { Job } from "../../fused/device.ts";
import type { Shader } from "./prelude.ts";

export const gather: Shader<Job<"gather">> = {
  threads: 64,
  groups: (job) => Math.ceil((job.listCount * job.columnCount) / 64),
  code: /* wgsl */ `
    fn runJob(job: Job, group: i32, thread: i32) {
      let listIndex = (group * THREADS + thread) / job.columnCount;
      let column = (group * THREADS + thread) % job.columnCount;
      if (listIndex >= job.listCount) { return; }
      let destinationOffset = lists[job.listHeads + 2 * listIndex] * job.destinationStride + column;
      var sum = 0.0;
      for (var entry = lists[job.listHeads + 2 * listIndex + 1];
           entry >= 0; entry = lists[job.entries + 3 * entry + 2]) {
        let sourceOffset = lists[job.entries + 3 * entry] * job.sourceStride + column;
        let weightField = lists[job.entries + 3 * entry + 1];
        var weight = bitcast<f32>(weightField);
        if (job.weightMatrix != ABSENT) { weight = work[job.weightMatrix + weightField]; }
        weight *=
          getDropoutMask(job, job.dropoutOffset + select(destinationOffset, sourceOffset, job.isDropoutOnSource != 0));
        if (job.isSourceTable != 0) { sum += weight * values[job.source + sourceOffset]; }
        else { sum += weight * work[job.source + sourceOffset]; }
      }
      if (job.isDestinationTable != 0) { gradients[job.destination + destinationOffset] += sum; }
      else { work[job.destination + destinationOffset] += sum; }
    }`,
};

export const groupedDot: Shader<Job<"groupedDot">> = {
  threads: 64,
  groups: (job) => Math.ceil((job.groupCount * job.y!.stride) / 256),
  vectors: ["work"],
  code: /* wgsl */ `
    fn runJob(job: Job, group: i32, thread: i32) {
      let element = 4 * (group * THREADS + thread);
      if (element >= job.groupCount * job.yStride) { return; }
      let entry = job.groups + 3 * (element / job.yStride);
      let query = (job.queries + lists[entry] * job.queriesStride) / 4;
      let first = element % job.yStride;
      var sums = vec4f();
      for (var i = 0; i < min(4, lists[entry + 2] - first); i++) {
        let key = (job.keys + (lists[entry + 1] + first + i) * job.keysStride) / 4;
        var sum = 0.0;
        for (var j = 0; j < job.columnCount / 4; j++) { sum += dot(work[query + j], work[key + j]); }
        sums[i] = sum;
      }
      work[(job.y + element) / 4] = sums;
    }`,
};
