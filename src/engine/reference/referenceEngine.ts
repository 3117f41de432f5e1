import * as tf from "@tensorflow/tfjs";
import { switchBackend } from "../activeBackend.ts";
import { ADAM, correctedRate } from "../adam.ts";
import type { ComputeInfo } from "../computeInfo.ts";
import type { Counters, Engine, Moments, Network, Pass } from "../engine.ts";
import type { ParameterSpec, Weights } from "../parameters.ts";
import { createQueue } from "../queue.ts";
import { referenceMixture } from "./referenceMixture.ts";
import { referenceOps } from "./referenceOps.ts";
import { matrixOf } from "./rows.ts";

/** Creates an engine that runs the reference ops on the TensorFlow.js backend `info.backend`, once initialised. */
export function referenceEngine(info: ComputeInfo, counters: Counters): Engine {
  return {
    info,
    counters,
    load: async (specs, weights, _use, moments) => referenceNetwork(info, counters, specs, weights, moments),
    // TensorFlow.js backends are shared, and stay open until the process exits.
    close: () => undefined,
  };
}

async function readAndDispose(tensors: tf.Tensor[]): Promise<Float32Array[]> {
  const values = await Promise.all(tensors.map((tensor) => tensor.data<"float32">()));
  tf.dispose(tensors);
  return values;
}

function referenceNetwork(
  info: ComputeInfo,
  counters: Counters,
  specs: ParameterSpec[],
  weights: Weights,
  moments?: Moments,
): Network {
  const queue = createQueue();
  function tidy<T extends tf.TensorContainer>(compute: () => T): T {
    switchBackend(info.backend);
    return tf.tidy(compute);
  }

  const variablesOf = (values: (spec: ParameterSpec) => Float32Array): Record<string, tf.Variable<tf.Rank.R2>> =>
    tidy(() =>
      Object.fromEntries(
        specs.map((spec) => [spec.name, tf.variable(tf.tensor2d(values(spec), [spec.rows, spec.columns]))]),
      ),
    );
  const zeros = ({ rows, columns }: ParameterSpec) => new Float32Array(rows * columns);
  const variables = variablesOf(({ name }) => weights[name].slice());
  const [means, variances] = [moments?.means, moments?.variances].map((stored) =>
    variablesOf((spec) => stored?.[spec.name].slice() ?? zeros(spec)),
  );
  let steps = moments?.steps ?? 0;

  const usedRows = new Map<string, Set<number>>();
  const ops = referenceOps({
    has: (name) => name in variables,
    get(name, tableRows) {
      if (tableRows) usedRows.set(name, new Set([...(usedRows.get(name) ?? []), ...tableRows]));
      return variables[name];
    },
  });

  function differentiate(passes: Pass[]) {
    usedRows.clear();
    const logProbabilities: tf.Tensor[] = [];
    const { grads } = tf.variableGrads(() => {
      const losses = passes.map(({ scores, plan }) => {
        const result = referenceMixture(scores(ops), plan);
        logProbabilities.push(tf.keep(result.logProbabilities.clone()));
        return result.loss;
      });
      return losses.reduce((a, b) => a.add(b));
    }, Object.values(variables));
    const used = Object.entries(variables).filter(([, variable]) => grads[variable.name]);
    return { logProbabilities, gradients: Object.fromEntries(used.map(([name, { name: id }]) => [name, grads[id]])) };
  }

  function adamStep(gradients: tf.NamedTensorMap, learningRate: number): void {
    const { beta1, beta2, epsilon, maxNorm } = ADAM;
    const squares = Object.values(gradients).map((gradient) => gradient.square().sum());
    const norm = squares.reduce((a, b) => a.add(b)).sqrt();
    const clip = tf.div(maxNorm, tf.maximum(norm, maxNorm));
    const finite = tf.isFinite(norm).reshape([1, 1]);
    const rate = correctedRate(learningRate, ++steps);
    for (const [name, unclipped] of Object.entries(gradients)) {
      const rows = usedRows.get(name);
      const used = rows && matrixOf(unclipped.shape[0], 1, (row) => Number(rows.has(row))).toBool();
      const changes = (used ? used.logicalAnd(finite) : finite).broadcastTo(unclipped.shape);
      const gradient = unclipped.mul(clip);
      const mean = means[name].mul(beta1).add(gradient.mul(1 - beta1));
      const variance = variances[name].mul(beta2).add(gradient.square().mul(1 - beta2));
      const value = variables[name].sub(mean.mul(rate).div(variance.sqrt().add(epsilon)));
      for (const [variable, next] of [
        [means[name], mean],
        [variances[name], variance],
        [variables[name], value],
      ] as [tf.Variable, tf.Tensor][]) {
        variable.assign(tf.where(changes, next, variable));
      }
    }
  }

  async function byName(tensors: tf.NamedTensorMap): Promise<Weights> {
    const values = specs.map(async (spec) => [spec.name, (await tensors[spec.name]?.data())?.slice() ?? zeros(spec)]);
    return Object.fromEntries(await Promise.all(values));
  }

  return {
    score: ({ scores, plan }) =>
      queue(async () => (await readAndDispose([tidy(() => referenceMixture(scores(ops), plan).logProbabilities)]))[0]),

    update: (passes, learningRate) =>
      queue(() => {
        const results = tidy(() => {
          const { gradients, logProbabilities } = differentiate(passes);
          adamStep(gradients, learningRate);
          return logProbabilities;
        });
        counters.handedOverAt = performance.now();
        return readAndDispose(results);
      }),

    gradients: (...passes) =>
      queue(async () => {
        const result = tidy(() => differentiate(passes));
        return byName(result.gradients).finally(() => tf.dispose(result));
      }),

    withHeld: (prepare, use) =>
      queue(() => {
        const held = tidy(() => prepare(ops));
        return use(held, (compute) => readAndDispose(tidy(() => compute(ops)))).finally(() => tf.dispose(held));
      }),

    weights: () => queue(() => byName(variables)),
    moments: () => queue(async () => ({ steps, means: await byName(means), variances: await byName(variances) })),
    close: () => void queue(() => tf.dispose([variables, means, variances])),
  };
}
