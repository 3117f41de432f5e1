// A parallel loop over shared memory. Threads claim tasks from an atomic counter, so an idle thread blocks no other.
// Tasks write disjoint elements, so results do not depend on the thread count.

// Addresses in the control block, below the module's data. Each contended word has its own cache line.
const UNCLAIMED_COUNT: usize = 64;
const UNFINISHED_COUNT: usize = 128;
const WAITER_COUNT: usize = 192;
const TASK: usize = 256;
const JOB: usize = 260;
const SCRATCH: usize = 264;
const SCRATCH_BYTES: usize = 268;
const THREAD_COUNT: usize = 320;

const STOP = -1;
/** About 0.2 ms, which is longer than the interval between two kernels of a training step. */
const MAX_SPIN_COUNT = 400000;

/** Globals are per instance, and therefore thread-local. */
let threadIndex = 0;
let scratchTop: usize = 0;

export function setThreadCount(count: i32): void {
  store<i32>(THREAD_COUNT, count);
}

export function getThreadCount(): i32 {
  return load<i32>(THREAD_COUNT);
}

/** Sets the start `address` of the next kernel's scratch memory. */
export function setScratch(address: usize): void {
  scratchTop = address;
}

/** Allocates `bytes` of scratch memory for the current kernel. Main thread only. */
export function reserveScratch(bytes: usize): usize {
  const address = (scratchTop + 63) & ~63;
  scratchTop = address + bytes;
  const missingPageCount = ((scratchTop >>> 16) as i32) + 2 - memory.size();
  if (missingPageCount > 0 && memory.grow(missingPageCount) < 0) unreachable();
  return address;
}

type Task = (job: usize, index: i32, scratch: usize) => void;

function runTask(index: i32): void {
  const scratch = load<usize>(SCRATCH) + (threadIndex as usize) * load<usize>(SCRATCH_BYTES);
  changetype<Task>(load<usize>(TASK))(load<usize>(JOB), index, scratch);
}

function runUnclaimedTasks(): void {
  if (ASC_FEATURE_THREADS) {
    for (
      let remaining = atomic.load<i32>(UNCLAIMED_COUNT);
      remaining > 0;
      remaining = atomic.load<i32>(UNCLAIMED_COUNT)
    ) {
      if (atomic.cmpxchg<i32>(UNCLAIMED_COUNT, remaining, remaining - 1) != remaining) continue;
      runTask(remaining - 1);
      if (atomic.sub<i32>(UNFINISHED_COUNT, 1) == 1 && atomic.load<i32>(WAITER_COUNT) > 0)
        atomic.notify(UNFINISHED_COUNT, 1);
    }
  }
}

/** Spins, then blocks, while the word at `address` equals `value`. May return spuriously. */
function waitForChange(address: usize, value: i32): void {
  if (ASC_FEATURE_THREADS) {
    for (let spin = 0; spin < MAX_SPIN_COUNT; spin++) if (atomic.load<i32>(address) != value) return;
    atomic.add<i32>(WAITER_COUNT, 1);
    atomic.wait<i32>(address, value, -1);
    atomic.sub<i32>(WAITER_COUNT, 1);
  }
}

/** Runs `task` on `job` for each index below `count`, with `scratchBytes` of thread-local memory. */
export function runParallel(task: Task, job: usize, count: i32, scratchBytes: usize = 0): void {
  const bytesPerThread = (scratchBytes + 127) & ~63;
  store<usize>(TASK, changetype<usize>(task));
  store<usize>(JOB, job);
  store<usize>(SCRATCH, reserveScratch(bytesPerThread * (getThreadCount() as usize)));
  store<usize>(SCRATCH_BYTES, bytesPerThread);
  if (ASC_FEATURE_THREADS) {
    if (count > 1) {
      atomic.store<i32>(UNFINISHED_COUNT, count);
      atomic.store<i32>(UNCLAIMED_COUNT, count);
      if (atomic.load<i32>(WAITER_COUNT) > 0) atomic.notify(UNCLAIMED_COUNT, -1);
      runUnclaimedTasks();
      for (
        let remaining = atomic.load<i32>(UNFINISHED_COUNT);
        remaining > 0;
        remaining = atomic.load<i32>(UNFINISHED_COUNT)
      ) {
        waitForChange(UNFINISHED_COUNT, remaining);
      }
      return;
    }
  }
  for (let index = 0; index < count; index++) runTask(index);
}

/** The main loop of worker thread `index`: runs tasks until `stopThreads` is called. */
export function runWorkerLoop(index: i32): void {
  if (ASC_FEATURE_THREADS) {
    threadIndex = index;
    while (atomic.load<i32>(UNCLAIMED_COUNT) != STOP) {
      runUnclaimedTasks();
      waitForChange(UNCLAIMED_COUNT, 0);
    }
  }
}

export function stopThreads(): void {
  if (ASC_FEATURE_THREADS) {
    atomic.store<i32>(UNCLAIMED_COUNT, STOP);
    atomic.notify(UNCLAIMED_COUNT, -1);
  }
}

export function countBlocks(count: i32, size: i32): i32 {
  return (count + size - 1) / size;
}
