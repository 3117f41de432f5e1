import { GroupedDotJob, GatherJob } from "../generated/jobs";
import {
  add,
  getAddress,
  dot,
  getVector,
  getFloat,
  getInt,
  getDropoutMask,
  mul,
  setFloat,
  setPartialVector,
  splat,
} from "./simd";
import { countBlocks, runParallel } from "./threads";

const BLOCK_SIZE = 64;

function gatherBlock(jobAddress: usize, block: i32, _scratch: usize): void {
  const job = changetype<GatherJob>(jobAddress);
  const columnCount = job.columnCount;
  const key = job.dropoutKey;
  const threshold = job.dropoutThreshold;
  const scale = job.dropoutScale;
  for (
    let listIndex = block * BLOCK_SIZE, end = min(job.listCount, listIndex + BLOCK_SIZE);
    listIndex < end;
    listIndex++
  ) {
    const targetOffset = getInt(job.listHeads, 2 * listIndex) * job.destinationStride;
    const target = getAddress(job.destination, targetOffset);
    for (let entry = getInt(job.listHeads, 2 * listIndex + 1); entry >= 0; entry = getInt(job.entries, 3 * entry + 2)) {
      const sourceOffset = getInt(job.entries, 3 * entry) * job.sourceStride;
      const source = getAddress(job.source, sourceOffset);
      const weight = splat(
        job.weightMatrix
          ? getFloat(job.weightMatrix, getInt(job.entries, 3 * entry + 1))
          : getFloat(job.entries, 3 * entry + 1),
      );
      const dropoutIndex = job.dropoutOffset + (job.isDropoutOnSource ? sourceOffset : targetOffset);
      for (let j = 0; j < columnCount; j += 4) {
        const factor = mul(weight, getDropoutMask(key, threshold, scale, dropoutIndex + j));
        setPartialVector(target, j, columnCount, add(getVector(target, j), mul(getVector(source, j), factor)));
      }
    }
  }
}

export function gather(job: GatherJob): void {
  runParallel(gatherBlock, changetype<usize>(job), countBlocks(job.listCount, BLOCK_SIZE));
}

function computeDotBlock(jobAddress: usize, block: i32, _scratch: usize): void {
  const job = changetype<GroupedDotJob>(jobAddress);
  for (let group = block * BLOCK_SIZE, end = min(job.groupCount, group + BLOCK_SIZE); group < end; group++) {
    const query = getAddress(job.queries, getInt(job.groups, 3 * group) * job.queriesStride);
    const keys = getAddress(job.keys, getInt(job.groups, 3 * group + 1) * job.keysStride);
    for (let key = 0; key < getInt(job.groups, 3 * group + 2); key++) {
      setFloat(job.y, group * job.yStride + key, dot(query, getAddress(keys, key * job.keysStride), job.columnCount));
    }
  }
}

export function groupedDot(job: GroupedDotJob): void {
  runParallel(computeDotBlock, changetype<usize>(job), countBlocks(job.groupCount, BLOCK_SIZE));
}
