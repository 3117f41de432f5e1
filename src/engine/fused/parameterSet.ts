import { correctedRate } from "../adam.ts";
import type { Moments } from "../engine.ts";
import type { ParameterSpec, Weights } from "../parameters.ts";
import type { Device, Region, Store } from "./device.ts";
import { NORM_PARTITION_COUNT } from "./kernels.ts";
import { type Matrix, matrixAt, unpadded, writePadded } from "./matrix.ts";

/** The maximum number of parameters in one span of an Adam job. */
const SPAN = 1024;

/** A model's parameters on a device, with the sparse Adam optimiser. */
export class ParameterSet {
  private readonly device: Device;
  readonly store: Store;
  /** Addresses are relative to the start of a region. */
  private readonly layout = new Map<string, Matrix>();
  private readonly values = new Map<string, Matrix>();
  private readonly gradients = new Map<string, Matrix>();
  /** The length of each range that has a gradient, by offset. */
  private readonly used = new Map<number, number>();
  private steps = 0;
  private size = 0;

  constructor(device: Device, specs: ParameterSpec[], weights: Weights, trains: boolean) {
    this.device = device;
    for (const { name, rows, columns } of specs) {
      const matrix = matrixAt(this.size, rows, columns);
      this.layout.set(name, matrix);
      this.size += rows * matrix.stride;
    }
    const multiplied = specs.filter(({ kind }) => kind === "matrix").map(({ name }) => this.layout.get(name)!);
    this.store = device.createStore(this.size, multiplied, trains);
    this.write("values", weights);
    for (const [name, { at, rowCount, columnCount }] of this.layout) {
      this.values.set(name, matrixAt(this.store.bases.values + at, rowCount, columnCount));
      this.gradients.set(name, matrixAt(this.store.bases.gradients + at, rowCount, columnCount));
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  value(name: string): Matrix {
    const value = this.values.get(name);
    if (!value) throw new Error(`The model has no parameter "${name}".`);
    return value;
  }

  /**
   * Returns the gradient accumulator of parameter `name`, and marks it, or only its `tableRows`, for the next update.
   */
  gradient(name: string, tableRows?: readonly number[]): Matrix {
    const { at, rowCount, stride } = this.layout.get(name)!;
    if (tableRows) for (const row of tableRows) this.used.set(at + row * stride, stride);
    else this.used.set(at, rowCount * stride);
    return this.gradients.get(name)!;
  }

  step(learningRate: number): void {
    const spans: number[] = [];
    this.used.forEach((length, at) => {
      for (let done = 0; done < length; done += SPAN) spans.push(at + done, Math.min(SPAN, length - done));
    });
    this.used.clear();
    const region = (name: Region): Matrix => matrixAt(this.store.bases[name], 0, 0);
    const job = {
      spans,
      spanCount: spans.length / 2,
      gradients: region("gradients"),
      partialSums: this.device.allocate(1, NORM_PARTITION_COUNT),
    };
    this.device.run("squaredNorm", job);
    this.device.run("adam", {
      ...job,
      values: region("values"),
      firstMoments: region("firstMoments"),
      secondMoments: region("secondMoments"),
      stepSize: correctedRate(learningRate, ++this.steps),
    });
  }

  read(region: Region): Promise<Weights> {
    return this.store.read(region, (flat) =>
      Object.fromEntries([...this.layout].map(([name, matrix]) => [name, unpadded(flat, matrix.at, matrix)])),
    );
  }

  async moments(): Promise<Moments> {
    return { steps: this.steps, means: await this.read("firstMoments"), variances: await this.read("secondMoments") };
  }

  restore({ steps, means: firstMoments, variances: secondMoments }: Moments): void {
    this.steps = steps;
    this.write("firstMoments", firstMoments);
    this.write("secondMoments", secondMoments);
  }

  private write(region: Region, weights: Weights): void {
    this.store.write(region, (flat) => {
      for (const [name, matrix] of this.layout) writePadded(flat, matrix.at, matrix, weights[name]);
    });
  }

  clearGradients(): void {
    this.used.clear();
    this.store.clearGradients();
  }
}
