import type { KernelName } from "../fused/kernels.ts";
import type { Block } from "../fused/matrix.ts";

export const MAX_JOBS_PER_DISPATCH = 64;

/** Mutually independent jobs of one kernel. Each job is encoded as its workgroup count, then its fields. */
export interface Dispatch {
  kernel: KernelName;
  jobs: number[][];
}

export interface Work extends Dispatch {
  reads: Block[];
  writes: Block[];
}

/** Kernels that access memory outside their matrix arguments. No job may be reordered across them. */
const FENCES: KernelName[] = ["mixtureLoss", "squaredNorm", "adam"];

/**
 * Merges jobs into few dispatches: each job joins the earliest dispatch of its kernel after all its dependencies, so
 * independent encoders run in parallel. Weight gradients are needed only by the optimiser, and are deferred and merged.
 */
export class Schedule {
  private dispatches: Dispatch[] = [];
  private waiting: Work[] = [];
  /** Dispatch indices continue across submissions, so `lastRead` and `lastWrite` never need resetting. */
  private first = 0;
  private floor = 0;

  add(work: Work): void {
    if (work.kernel === "denseWeightGradient") this.waiting.push(work);
    else if (FENCES.includes(work.kernel)) {
      this.placeWaiting();
      this.floor = this.first + this.dispatches.push(work);
    } else this.place(work);
  }

  take(): Dispatch[] {
    this.placeWaiting();
    const { dispatches } = this;
    this.floor = this.first += dispatches.length;
    this.dispatches = [];
    return dispatches;
  }

  private placeWaiting(): void {
    this.floor = this.first + this.dispatches.length;
    for (const work of this.waiting.splice(0)) this.place(work);
  }

  private place({ kernel, jobs, reads, writes }: Work): void {
    let index = this.floor;
    for (const block of reads) index = Math.max(index, block.lastWrite + 1);
    for (const block of writes) index = Math.max(index, block.lastWrite + 1, block.lastRead + 1);
    for (; ; index++) {
      const dispatch = (this.dispatches[index - this.first] ??= { kernel, jobs: [] });
      if (dispatch.kernel !== kernel || dispatch.jobs.length + jobs.length > MAX_JOBS_PER_DISPATCH) continue;
      dispatch.jobs.push(...jobs);
      break;
    }
    for (const block of reads) block.lastRead = Math.max(block.lastRead, index);
    for (const block of writes) block.lastWrite = index;
  }
}
