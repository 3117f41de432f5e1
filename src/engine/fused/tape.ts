import * as tf from "@tensorflow/tfjs-core";
import { switchBackend } from "../activeBackend.ts";
import type { Device } from "./device.ts";
import { columnsOf, type Matrix } from "./matrix.ts";

/**
 * The data id of a tensor in the fused TensorFlow.js backend: its location in device memory. Kernels accumulate
 * gradients in place, so the gradient that an op returns to the tape refers to memory that already holds the sum.
 */
interface Place {
  value: Matrix;
  gradient?: Matrix;
  /** The allocation of which this is a column slice. The gradient is the same slice of the parent's gradient. */
  whole?: Place;
}

const NAME = "ktg-fused";

class FusedBackend extends tf.KernelBackend {
  // Memory is freed with the device's stack, not per tensor.
  override disposeData = (): boolean => true;
  override numDataIds = (): number => 0;
  override memory = (): ReturnType<tf.KernelBackend["memory"]> => ({ unreliable: true });
  override dispose = (): void => undefined;
}

const backend = new FusedBackend();
tf.registerBackend(NAME, () => backend, -1);
tf.registerKernel({
  kernelName: tf.Add,
  backendName: NAME,
  kernelFunc: ({ inputs }) => ({ dataId: { ...inputs.a!.dataId }, shape: inputs.a!.shape, dtype: "float32" }),
});

export const useFusedBackend = (): void => switchBackend(NAME);

const placeOf = (tensor: tf.Tensor): Place => tensor.dataId as Place;
export const valueOf = (tensor: tf.Tensor): Matrix => placeOf(tensor).value;

function tensorAt(place: Place): tf.Tensor2D {
  const shape = [place.value.rowCount, place.value.columnCount];
  return tf.engine().makeTensorFromTensorInfo({ dataId: place, shape, dtype: "float32" }, backend) as tf.Tensor2D;
}

export class Tape {
  private readonly device: Device;
  /** An empty placeholder for the parameters, defined only while gradients are recorded. */
  private parameters?: tf.Tensor;

  constructor(device: Device) {
    this.device = device;
  }

  get recording(): boolean {
    return this.parameters !== undefined;
  }

  gradientOf(tensor: tf.Tensor): Matrix {
    return this.gradientAt(placeOf(tensor));
  }

  /** Records an op with output `value`. `backward` accumulates the gradients of its `inputs` and parameters. */
  output(value: Matrix, inputs: tf.Tensor[], backward?: (dy: Matrix) => void): tf.Tensor2D {
    const place: Place = { value };
    return this.record(place, inputs, () => backward?.(this.gradientAt(place)));
  }

  columns(x: tf.Tensor, first: number, count: number): tf.Tensor2D {
    return this.record({ value: columnsOf(valueOf(x), first, count), whole: placeOf(x) }, [x]);
  }

  /** Runs `forward`, then the backward pass of every recorded op. Returns the value of the output. */
  differentiate(forward: () => tf.Tensor2D): Matrix {
    this.parameters = tensorAt({ value: this.device.allocate(0, 0) });
    try {
      // The loss op writes the initial gradients itself, so the seed gradient is empty.
      return valueOf(tf.engine().gradients(forward, [this.parameters], this.parameters).value);
    } finally {
      this.parameters = undefined;
    }
  }

  private record(place: Place, inputs: tf.Tensor[], backward?: () => void): tf.Tensor2D {
    if (!this.parameters) return tensorAt(place);
    const sources = inputs.length > 0 ? inputs : [this.parameters];
    const gradFunc = (): tf.Tensor[] => {
      backward?.();
      return sources.map((source) => tensorAt({ value: this.gradientOf(source) }));
    };
    return tf.customGrad(() => ({ value: tensorAt(place), gradFunc }))(...sources);
  }

  private gradientAt(place: Place): Matrix {
    const { value, whole } = place;
    return (place.gradient ??= whole
      ? columnsOf(this.gradientAt(whole), value.at - whole.value.at, value.columnCount)
      : this.device.zeros(value.rowCount, value.columnCount));
  }
}
