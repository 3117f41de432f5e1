import { ApplyTanhJob } from "../generated/jobs";
import { tanhDerivative } from "./recurrence";
import { addToVector, getVector, getDropoutMask, mul, setVector, tanh } from "./simd";
import { countBlocks, runParallel } from "./threads";

const BLOCK_SIZE = 32;

function applyTanhBlock(jobAddress: usize, block: i32, _scratch: usize): void {
  const job = changetype<ApplyTanhJob>(jobAddress);
  for (let row = block * BLOCK_SIZE, end = min(job.rowCount, row + BLOCK_SIZE); row < end; row++) {
    for (let j = 0; j < job.columnCount; j += 4) {
      const activation = tanh(getVector(job.x, row * job.xStride + j));
      const dropoutMask = getDropoutMask(
        job.dropoutKey,
        job.dropoutThreshold,
        job.dropoutScale,
        row * job.columnCount + j,
      );
      const outputOffset = row * job.yStride + j;
      if (job.dy)
        addToVector(
          job.y,
          outputOffset,
          mul(mul(getVector(job.dy, row * job.dyStride + j), dropoutMask), tanhDerivative(activation)),
        );
      else setVector(job.y, outputOffset, mul(activation, dropoutMask));
    }
  }
}

export function applyTanh(job: ApplyTanhJob): void {
  runParallel(applyTanhBlock, changetype<usize>(job), countBlocks(job.rowCount, BLOCK_SIZE));
}
