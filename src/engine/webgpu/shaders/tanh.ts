import type { Job } from "../../fused/device.ts";
import type { Shader } from "./prelude.ts";

export const applyTanh: Shader<Job<"applyTanh">> = {
  threads: 64,
  groups: (job) => Math.ceil((job.rowCount * job.columnCount) / 64),
  code: /* wgsl */ `
    fn runJob(job: Job, group: i32, thread: i32) {
      let element = group * THREADS + thread;
      let row = element / job.columnCount;
      let j = element % job.columnCount;
      if (row >= job.rowCount) { return; }
      let activation = tanh(clamp(work[job.x + row * job.xStride + j], -15, 15));
      let outputAddress = job.y + row * job.yStride + j;
      if (job.dy == ABSENT) { work[outputAddress] = activation * getDropoutMask(job, element); }
      else {
        work[outputAddress] +=
          work[job.dy + row * job.dyStride + j] * getDropoutMask(job, element) * (1 - activation * activation);
      }
    }`,
};
