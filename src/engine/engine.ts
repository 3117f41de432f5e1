import type { Tensor2D, TensorContainer } from "@tensorflow/tfjs-core";
import type { ComputeInfo } from "./computeInfo.ts";
import type { MixturePlan } from "./mixturePlan.ts";
import type { Ops } from "./ops.ts";
import type { ParameterSpec, Weights } from "./parameters.ts";

/** A forward pass and its loss. */
export interface Pass {
  /** Returns the logit tensors that the softmaxes of `plan` read. An unused tensor may be undefined. */
  scores(ops: Ops): (Tensor2D | undefined)[];
  plan: MixturePlan;
}

/** Runs `compute` on the device, and returns the values of its tensors. */
export type Evaluate = (compute: (ops: Ops) => Tensor2D[]) => Promise<Float32Array[]>;

/** Adam's state after `stepCount` updates. */
export interface Moments {
  steps: number;
  means: Weights;
  variances: Weights;
}

/** A model's parameters on a device. Calls execute in order. */
export interface Network {
  /** Returns the log-probabilities of the events of `pass`: [tokenCount, EVENTS_PER_TOKEN]. */
  score(pass: Pass): Promise<Float32Array>;
  /** Applies one Adam step to the summed loss of `passes`. Returns their log-probabilities before the step. */
  update(passes: Pass[], learningRate: number): Promise<Float32Array[]>;
  /** Returns the gradient of the summed loss of `passes`, without updating the parameters. */
  gradients(...passes: Pass[]): Promise<Weights>;
  /** Caches the tensors from `prepare` on the device while `callback` runs. Other calls are queued until it ends. */
  withHeld<Held extends TensorContainer, Result>(
    prepare: (ops: Ops) => Held,
    use: (held: Held, evaluate: Evaluate) => Promise<Result>,
  ): Promise<Result>;
  weights(): Promise<Weights>;
  moments(): Promise<Moments>;
  close(): void;
}

export interface Counters {
  dispatches: number;
  submits: number;
  /** The value of `performance.now()` when the last command of an update was submitted to the device. */
  handedOverAt: number;
}

export interface Engine {
  readonly info: ComputeInfo;
  readonly counters: Counters;
  load(specs: ParameterSpec[], weights: Weights, use: "train" | "infer", moments?: Moments): Promise<Network>;
  close(): void;
}
