import type { Device, Job, Region, Store } from "../fused/device.ts";
import { type Addressing, encodeJob } from "../fused/encodeJob.ts";
import { fieldsOf, type KernelName, kernelNames } from "../fused/kernels.ts";
import { type Matrix, matrixAt, padded, unpadded, writePadded } from "../fused/matrix.ts";
import { Readers, roomFor, storageBuffer, Upload } from "./buffers.ts";
import { type Pipelines, SHADERS } from "./pipelines.ts";
import { type Dispatch, MAX_JOBS_PER_DISPATCH, Schedule, type Work } from "./schedule.ts";
import { ABSENT, BUFFERS, GROUPS_PER_ROW } from "./shaders/prelude.ts";

/** WebGPU's default alignment for a dynamic offset, 256 bytes. */
const OFFSET_WORDS = 64;
const JOB_WINDOW_BYTES = 4 * MAX_JOBS_PER_DISPATCH * (1 + Math.max(...kernelNames.map((k) => fieldsOf(k).length)));
const REGIONS: Region[] = ["values", "gradients", "firstMoments", "secondMoments"];

interface GpuStore extends Store {
  buffers: Record<Region, GPUBuffer>;
}

/** Queues jobs, then runs them with one upload and one submission. Working memory is a single buffer. */
export class WebGpuDevice implements Device {
  private readonly gpu: GPUDevice;
  private readonly pipelines: Pipelines;
  readonly counters = { dispatches: 0, submits: 0, handedOverAt: 0 };
  private readonly schedule = new Schedule();
  private readonly upload = new Upload();
  private readonly readers: Readers;
  private bindGroups = new WeakMap<Store, GPUBindGroup>();
  private lists: GPUBuffer;
  private work: GPUBuffer;
  private store!: GpuStore;
  private constants: { from: number; to: Matrix }[] = [];
  private stackTop = 0;
  /** The start of the memory allocated since the last submission. The next submission zeroes it. */
  private freshFrom = 0;
  private failure?: Error;

  constructor(gpu: GPUDevice, pipelines: Pipelines) {
    this.gpu = gpu;
    this.pipelines = pipelines;
    this.readers = new Readers(gpu);
    this.lists = storageBuffer(gpu, 0);
    this.work = storageBuffer(gpu, 0);
    // Without these handlers, a failed command would silently return zeros.
    gpu.addEventListener("uncapturederror", this.fail);
    void gpu.lost.then(({ message }) => (this.failure ??= new Error(`The GPU was lost: ${message}`)));
  }

  get top(): number {
    return this.stackTop;
  }

  set top(top: number) {
    this.stackTop = top;
    this.freshFrom = Math.min(this.freshFrom, top);
    // Discards jobs left unsubmitted by an error, because their memory is now free.
    this.schedule.take();
    this.constants = [];
    this.upload.length = 0;
  }

  createStore(length: number, _multiplied: Matrix[], trains: boolean): Store {
    const { gpu, readers } = this;
    const bytes = 4 * length;
    const create = (region: Region) => [region, storageBuffer(gpu, trains || region === "values" ? bytes : 0)];
    const buffers: GpuStore["buffers"] = Object.fromEntries(REGIONS.map(create));
    const store: GpuStore = {
      buffers,
      bases: { values: 0, gradients: 0, firstMoments: 0, secondMoments: 0 },
      read: (region, copyOut) => {
        const reader = readers.take(bytes);
        this.submit((encoder) => encoder.copyBufferToBuffer(buffers[region], 0, reader, 0, bytes));
        return this.checked(readers.read(reader, bytes, copyOut));
      },
      write(region, copyIn) {
        const floats = new Float32Array(length);
        copyIn(floats);
        gpu.queue.writeBuffer(buffers[region], 0, floats);
      },
      clearGradients: () => this.submit((encoder) => encoder.clearBuffer(buffers.gradients)),
      close: () => REGIONS.forEach((region) => buffers[region].destroy()),
    };
    return store;
  }

  use(store: Store): void {
    this.store = store as GpuStore;
  }

  allocate(rowCount: number, columnCount: number): Matrix {
    const matrix = matrixAt(this.stackTop, rowCount, columnCount);
    this.stackTop += padded(rowCount * matrix.stride, OFFSET_WORDS);
    return matrix;
  }

  zeros(rowCount: number, columnCount: number): Matrix {
    return this.allocate(rowCount, columnCount);
  }

  constant(values: Float32Array, rowCount: number, columnCount: number): Matrix {
    const to = this.allocate(rowCount, columnCount);
    const from = this.upload.push(rowCount * to.stride);
    writePadded(this.upload.floats, from, to, values);
    this.constants.push({ from, to });
    return to;
  }

  run<Kernel extends KernelName>(kernel: Kernel, ...jobs: Job<Kernel>[]): void {
    const work: Work = { kernel, jobs: [], reads: [], writes: [] };
    const addressing: Addressing = {
      matrix: (matrix, kind) => {
        if (matrix) (kind === "out" ? work.writes : work.reads).push(matrix.block);
        return matrix?.at ?? ABSENT;
      },
      list: (values) => {
        const at = this.upload.push(values.length);
        (values instanceof Float32Array ? this.upload.floats : this.upload.integers).set(values, at);
        return at;
      },
    };
    for (const job of jobs) {
      const groups = SHADERS[kernel].groups(job);
      if (groups > 0) work.jobs.push([groups].concat(encodeJob(kernel, job, addressing)));
    }
    if (work.jobs.length > 0) this.schedule.add(work);
  }

  finish(results: Matrix[]): Promise<Float32Array[]> {
    const dispatches = this.schedule.take();
    const offsets = dispatches.map((dispatch) => this.uploadJobs(dispatch));
    const lengths = results.map(
      ({ rowCount, columnCount, stride }) => rowCount && (rowCount - 1) * stride + columnCount,
    );
    const starts = lengths.map((_, i) => lengths.slice(0, i).reduce((a, b) => a + b, 0));
    const bytes = 4 * lengths.reduce((a, b) => a + b, 0);
    this.makeRoom();
    const reader = this.readers.take(bytes);
    this.gpu.queue.writeBuffer(this.lists, 0, this.upload.integers, 0, this.upload.length);

    this.submit((encoder) => {
      encoder.clearBuffer(this.work, 4 * this.freshFrom, 4 * (this.stackTop - this.freshFrom));
      for (const { from, to } of this.constants) {
        encoder.copyBufferToBuffer(this.lists, 4 * from, this.work, 4 * to.at, 4 * to.rowCount * to.stride);
      }
      const pass = encoder.beginComputePass();
      const bindGroup = this.bindGroup();
      dispatches.forEach(({ kernel, jobs }, i) => {
        const groups = Math.max(...jobs.map(([count]) => count));
        pass.setPipeline(this.pipelines.of[kernel]);
        pass.setBindGroup(0, bindGroup, [4 * offsets[i]]);
        pass.dispatchWorkgroups(Math.min(groups, GROUPS_PER_ROW), Math.ceil(groups / GROUPS_PER_ROW), jobs.length);
      });
      pass.end();
      results.forEach(({ at }, i) =>
        encoder.copyBufferToBuffer(this.work, 4 * at, reader, 4 * starts[i], 4 * lengths[i]),
      );
    });
    this.counters.dispatches += dispatches.length;
    this.freshFrom = this.stackTop;
    const copyOut = (floats: Float32Array) => results.map((matrix, i) => unpadded(floats, starts[i], matrix));
    return this.checked(this.readers.read(reader, bytes, copyOut));
  }

  close(): void {
    this.gpu.removeEventListener("uncapturederror", this.fail);
    this.readers.close();
    this.lists.destroy();
    this.work.destroy();
  }

  private readonly fail = (event: GPUUncapturedErrorEvent): void => {
    this.failure ??= new Error(`The GPU reported an error: ${event.error.message}`);
  };

  private async checked<T>(reading: Promise<T>): Promise<T> {
    const result = await reading.catch((error: unknown) => Promise.reject(this.failure ?? error));
    if (this.failure) throw this.failure;
    return result;
  }

  private submit(encode: (encoder: GPUCommandEncoder) => void): void {
    const encoder = this.gpu.createCommandEncoder();
    encode(encoder);
    this.gpu.queue.submit([encoder.finish()]);
    this.counters.submits++;
  }

  private uploadJobs({ jobs }: Dispatch): number {
    const words = jobs[0].length;
    const at = this.upload.push(jobs.length * words, OFFSET_WORDS);
    jobs.forEach((job, i) => this.upload.integers.set(job, at + i * words));
    return at;
  }

  private makeRoom(): void {
    const listBytes = 4 * this.upload.length + JOB_WINDOW_BYTES;
    if (listBytes > this.lists.size) {
      const old = this.lists;
      this.lists = storageBuffer(this.gpu, roomFor(listBytes));
      old.destroy();
      this.bindGroups = new WeakMap();
    }
    if (4 * this.stackTop > this.work.size) {
      const old = this.work;
      this.work = storageBuffer(this.gpu, roomFor(4 * this.stackTop));
      if (this.freshFrom > 0) this.submit((encoder) => encoder.copyBufferToBuffer(old, 0, this.work, 0, old.size));
      old.destroy();
      this.bindGroups = new WeakMap();
    }
  }

  private bindGroup(): GPUBindGroup {
    if (!this.bindGroups.has(this.store)) {
      const buffers = { lists: this.lists, work: this.work, ...this.store.buffers };
      const resources = [
        { buffer: this.lists, size: JOB_WINDOW_BYTES },
        ...BUFFERS.map((name) => ({ buffer: buffers[name] })),
      ];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      this.bindGroups.set(this.store, this.gpu.createBindGroup({ layout: this.pipelines.layout, entries }));
    }
    return this.bindGroups.get(this.store)!;
  }
}
