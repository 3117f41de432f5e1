import { InputError } from "../../errors.ts";
import type { Device, Job, List, Region, Store } from "../fused/device.ts";
import { type Addressing, encodeJob } from "../fused/encodeJob.ts";
import type { KernelName } from "../fused/kernels.ts";
import { type Matrix, matrixAt, padded, unpadded, writePadded } from "../fused/matrix.ts";
import type { Kernels } from "./instance.ts";
import { HEAP_START, MEMORY_PAGES } from "./memoryLayout.ts";

const PAGE_WORDS = 16384;
const CACHE_LINE_WORDS = 16;

/** The 16-bit quantised copy of a weight matrix. It is stale if `version` differs from the store's. */
interface Packed {
  at: number;
  version: number;
}

interface WasmStore extends Store {
  start: number;
  end: number;
  version: number;
  /** The quantised copies of each weight matrix and of its transpose, by parameter address. */
  packed: Map<number, Packed[]>;
}

/** Runs jobs synchronously. Parameter stores are at low addresses of one memory, below the working stack. */
export class WasmDevice implements Device {
  private readonly kernels: Kernels;
  private readonly memory: WebAssembly.Memory;
  readonly counters = { dispatches: 0, submits: 0, handedOverAt: 0 };
  top = HEAP_START / 4;
  private stores: WasmStore[] = [];
  private store!: WasmStore;
  private floats = new Float32Array(0);
  private integers = new Int32Array(0);

  constructor(kernels: Kernels, memory: WebAssembly.Memory) {
    this.kernels = kernels;
    this.memory = memory;
  }

  createStore(length: number, multiplied: Matrix[], trains: boolean): Store {
    const regionSize = padded(length, CACHE_LINE_WORDS);
    const packedSizes = multiplied.map(({ rowCount, columnCount }) =>
      [
        this.kernels.getPackedBytes(columnCount, rowCount),
        ...(trains ? [this.kernels.getPackedBytes(rowCount, columnCount)] : []),
      ].map((bytes) => padded(bytes / 4, CACHE_LINE_WORDS)),
    );
    const regionsSize = (trains ? 4 : 1) * regionSize;
    const size = packedSizes.flat().reduce((a, b) => a + b, regionsSize);
    let start = HEAP_START / 4;
    for (const other of this.stores) if (other.start < start + size) start = other.end;
    this.reach(start + size);
    this.floats.fill(0, start, start + size);

    let next = start + regionsSize;
    const place = (words: number): Packed => ({ at: (next += words) - words, version: -1 });
    const base = (region: number): number => start + region * regionSize;
    const bases = { values: base(0), gradients: base(1), firstMoments: base(2), secondMoments: base(3) };
    const viewOf = (region: Region): Float32Array => this.view().subarray(bases[region], bases[region] + length);
    const store: WasmStore = {
      start,
      end: start + size,
      version: 0,
      packed: new Map(multiplied.map(({ at }, i) => [start + at, packedSizes[i].map(place)])),
      bases,
      read: async (region, copyOut) => copyOut(viewOf(region)),
      write: (region, copyIn) => copyIn(viewOf(region)),
      clearGradients: () => this.view().fill(0, bases.gradients, bases.firstMoments),
      close: () => this.setStores(this.stores.filter((other) => other !== store)),
    };
    this.setStores([...this.stores, store]);
    return store;
  }

  use(store: Store): void {
    this.store = store as WasmStore;
  }

  allocate(rowCount: number, columnCount: number): Matrix {
    return matrixAt(this.push(rowCount * padded(columnCount)), rowCount, columnCount);
  }

  zeros(rowCount: number, columnCount: number): Matrix {
    const matrix = this.allocate(rowCount, columnCount);
    // Filling a byte array compiles to memset.
    new Uint8Array(this.floats.buffer, 4 * matrix.at, 4 * rowCount * matrix.stride).fill(0);
    return matrix;
  }

  constant(values: Float32Array, rowCount: number, columnCount: number): Matrix {
    const matrix = this.allocate(rowCount, columnCount);
    writePadded(this.floats, matrix.at, matrix, values);
    return matrix;
  }

  run<Kernel extends KernelName>(kernel: Kernel, ...jobs: Job<Kernel>[]): void {
    for (const job of jobs) {
      const top = this.top;
      const fields = this.addressing.list(encodeJob(kernel, job, this.addressing));
      this.kernels.setScratch(4 * this.top);
      this.kernels[kernel](fields);
      this.top = top;
    }
    if (kernel === "adam") this.store.version++;
  }

  async finish(results: Matrix[]): Promise<Float32Array[]> {
    return results.map((matrix) => unpadded(this.view(), matrix.at, matrix));
  }

  close(): void {
    this.kernels.stopThreads();
  }

  private readonly addressing: Addressing = {
    matrix: (matrix, kind) => {
      if (!matrix) return 0;
      return 4 * (kind === "in" || kind === "out" ? matrix.at : this.packed(matrix, kind === "transposed"));
    },
    list: (values: List) => {
      const at = this.push(values.length);
      (values instanceof Float32Array ? this.floats : this.integers).set(values, at);
      return 4 * at;
    },
  };

  private packed({ at, stride, rowCount, columnCount }: Matrix, transposed: boolean): number {
    const packed = this.store.packed.get(at)![Number(transposed)];
    if (packed.version !== this.store.version) {
      this.kernels.setScratch(4 * this.top);
      this.kernels.packMatrix(4 * at, stride, rowCount, columnCount, transposed, 4 * packed.at);
      packed.version = this.store.version;
    }
    return packed.at;
  }

  private setStores(stores: WasmStore[]): void {
    this.stores = stores.sort((a, b) => a.start - b.start);
    this.top = stores.at(-1)?.end ?? HEAP_START / 4;
  }

  private push(words: number): number {
    const at = this.top;
    this.reach(at + words);
    this.top += padded(words, CACHE_LINE_WORDS);
    return at;
  }

  private view(): Float32Array {
    this.reach(this.top);
    return this.floats;
  }

  /** Grows the memory and its views to a page past word `end`. Kernels read past row ends, and may also grow it. */
  private reach(end: number): void {
    if (end + PAGE_WORDS <= this.floats.length) return;
    const pages = Math.ceil(end / PAGE_WORDS) + 1;
    if (pages > MEMORY_PAGES.maximum) {
      throw new InputError(
        "The model and batch exceed the WASM memory limit of 2 GB. Choose a smaller width or batch size.",
      );
    }
    const present = this.memory.buffer.byteLength / 4 / PAGE_WORDS;
    if (pages > present) this.memory.grow(Math.min(Math.ceil(1.25 * pages), MEMORY_PAGES.maximum) - present);
    this.floats = new Float32Array(this.memory.buffer);
    this.integers = new Int32Array(this.memory.buffer);
  }
}
