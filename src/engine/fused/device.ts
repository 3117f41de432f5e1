import type { Counters } from "../engine.ts";
import type { KernelName, KERNELS } from "./kernels.ts";
import type { Matrix } from "./matrix.ts";

export type List = readonly number[] | Int32Array | Float32Array;

type ArgumentValue<Kind> = Kind extends "int" | "float" ? number : Kind extends "list" ? List : Matrix | undefined;

export type Job<Kernel extends KernelName> = {
  [Name in keyof (typeof KERNELS)[Kernel]]: ArgumentValue<(typeof KERNELS)[Kernel][Name]>;
};

export type Region = "values" | "gradients" | "firstMoments" | "secondMoments";

/** One model's parameters and, for training, their gradients and Adam's moments. All regions have the same layout. */
export interface Store {
  readonly bases: Record<Region, number>;
  /** Passes `region` to `copyOut` as a view of device memory, which is valid only during that call. */
  read<T>(region: Region, copyOut: (floats: Float32Array) => T): Promise<T>;
  write(region: Region, copyIn: (floats: Float32Array) => void): void;
  clearGradients(): void;
  close(): void;
}

/** Device memory and kernel execution. Working memory is a stack: restoring `stackTop` frees later allocations. */
export interface Device {
  readonly counters: Counters;
  top: number;
  /**
   * Allocates regions of `length` zeros. `weightMatrices` lists the operands of matrix products. The stack must be
   * empty.
   */
  createStore(length: number, multiplied: Matrix[], trains: boolean): Store;
  /** Binds `store` as the parameters of subsequent jobs. */
  use(store: Store): void;
  allocate(rowCount: number, columnCount: number): Matrix;
  zeros(rowCount: number, columnCount: number): Matrix;
  constant(values: Float32Array, rowCount: number, columnCount: number): Matrix;
  /** Runs or queues `jobs`, which must be independent of each other. */
  run<Kernel extends KernelName>(kernel: Kernel, ...jobs: Job<Kernel>[]): void;
  /** Submits all queued jobs and reads back `results`. Their memory may be freed before the promise settles. */
  finish(results: Matrix[]): Promise<Float32Array[]>;
  close(): void;
}
