import * as tf from "@tensorflow/tfjs-core";
import type { ComputeInfo } from "../computeInfo.ts";
import type { Engine, Network, Pass } from "../engine.ts";
import type { Ops } from "../ops.ts";
import { createQueue, type Queue } from "../queue.ts";
import { attentiveLstm } from "./attentiveLstm.ts";
import type { Context } from "./context.ts";
import { decoder } from "./decoder.ts";
import type { Device } from "./device.ts";
import { dots, gather } from "./gather.ts";
import { linear } from "./linear.ts";
import { lstm } from "./lstm.ts";
import type { Matrix } from "./matrix.ts";
import { ParameterSet } from "./parameterSet.ts";
import { mixture, rank } from "./softmax.ts";
import { tanh } from "./tanh.ts";
import { Tape, useFusedBackend, valueOf } from "./tape.ts";

export function fusedEngine(device: Device, info: ComputeInfo): Engine {
  const queue = createQueue();
  return {
    info,
    counters: device.counters,
    load: (specs, weights, use, moments) =>
      queue(() => {
        const parameters = new ParameterSet(device, specs, weights, use === "train");
        if (moments) parameters.restore(moments);
        return fusedNetwork({ device, parameters, tape: new Tape(device) }, queue);
      }),
    close: () => void queue(() => device.close()),
  };
}

function fusedOps(context: Context): Ops {
  const { device, tape } = context;
  return {
    constant: (values, rowCount, columnCount) => tape.output(device.constant(values, rowCount, columnCount), []),
    columns: (x, first, count) => tape.columns(x, first, count),
    gather: (...call) => gather(context, ...call),
    linear: (...call) => linear(context, ...call),
    lstm: (...call) => lstm(context, ...call),
    decoder: (...call) => decoder(context, ...call),
    attentiveLstm: (...call) => attentiveLstm(context, ...call),
    tanh: (...call) => tanh(context, ...call),
    dots: (...call) => dots(context, ...call),
    rank: (...call) => rank(context, ...call),
  };
}

function fusedNetwork(context: Context, queue: Queue): Network {
  const { device, parameters, tape } = context;
  const ops = fusedOps(context);
  const loss = ({ scores, plan }: Pass): tf.Tensor2D => mixture(context, scores(ops), plan);

  function record<T extends tf.TensorContainer>(issue: () => T): T {
    useFusedBackend();
    device.use(parameters.store);
    return tf.tidy(issue);
  }

  /** Submits the jobs that `enqueueJobs` creates and frees their memory, without waiting for the device. */
  function submit(issue: () => Matrix[]): Promise<Float32Array[]> {
    const top = device.top;
    try {
      let results: Matrix[] = [];
      record(() => void (results = issue()));
      return device.finish(results);
    } finally {
      device.top = top;
    }
  }

  return {
    score: (pass) => queue(async () => (await submit(() => [valueOf(loss(pass))]))[0]),

    async update(passes, learningRate) {
      // The queue does not wait for the read-back, so the host can prepare the next step while the GPU runs.
      const { pending } = await queue(() => {
        const pending = submit(() => {
          const results = passes.map((pass) => tape.differentiate(() => loss(pass)));
          parameters.step(learningRate);
          return results;
        });
        device.counters.handedOverAt = performance.now();
        return { pending };
      });
      return pending;
    },

    gradients: (...passes) =>
      queue(async () => {
        await submit(() => passes.map((pass) => tape.differentiate(() => loss(pass))));
        const gradients = await parameters.read("gradients");
        parameters.clearGradients();
        return gradients;
      }),

    withHeld: (prepare, use) =>
      queue(async () => {
        const top = device.top;
        let held: ReturnType<typeof prepare> | undefined;
        try {
          held = record(() => prepare(ops));
          return await use(held, (compute) => submit(() => compute(ops).map(valueOf)));
        } finally {
          tf.dispose(held);
          device.top = top;
        }
      }),

    weights: () => queue(() => parameters.read("values")),
    moments: () => queue(() => parameters.moments()),
    close: () => void queue(() => parameters.store.close()),
  };
}
