import * as tf from "@tensorflow/tfjs";
import {
  ATTENTION_SLOTS,
  type AttentiveLstmCall,
  type DecoderCall,
  type Memory,
  MEMORY_SLOTS,
  type Ops,
  type RankCall,
} from "../ops.ts";
import { DIRECTIONS } from "../parameters.ts";
import { dropped, maskOf, range, sumRows, takeRows, timeSteps, widened } from "./rows.ts";

export interface Parameters {
  has(name: string): boolean;
  /** Returns the parameter `name`. `tableRows` lists the embedding rows that the caller reads. */
  get(name: string, tableRows?: number[]): tf.Tensor2D;
}

/** Implements the ops with built-in TensorFlow.js ops and automatic differentiation. Shapes are as in ops.ts. */
export function referenceOps(parameters: Parameters): Ops {
  const linear = (x: tf.Tensor2D, layer: string): tf.Tensor2D => {
    const y = tf.matMul<tf.Tensor2D>(x, parameters.get(`${layer}.weight`));
    return parameters.has(`${layer}.bias`) ? y.add(parameters.get(`${layer}.bias`)) : y;
  };

  /**
   * One LSTM step. `projected` [S, 4h] is W x + b; `recurrentInput` [S, r] and `previousCell` [S, h] are from t - 1.
   */
  function cellStep(layer: string, projected: tf.Tensor2D, fed: tf.Tensor2D, before: tf.Tensor2D) {
    const [i, f, o, u] = tf.split(projected.add(tf.matMul(fed, parameters.get(`${layer}.recurrent`))), 4, 1);
    const cell = tf.add<tf.Tensor2D>(i.sigmoid().mul(u.tanh()), f.sigmoid().mul(before));
    return { cell, hidden: tf.mul<tf.Tensor2D>(o.sigmoid(), cell.tanh()) };
  }

  function lstmDirection(x: tf.Tensor2D, layer: string, starts: Int32Array, reversed: boolean): tf.Tensor2D {
    const time = timeSteps(starts, reversed);
    const zeros = tf.zeros<tf.Rank.R2>([starts.length - 1, parameters.get(`${layer}.recurrent`).shape[0]]);
    let state = { cell: zeros, hidden: zeros };
    const steps = time.split(linear(x, layer));
    return time.join(steps.map((input) => (state = cellStep(layer, input, state.hidden, state.cell)).hidden));
  }

  function decoder(inputs: tf.Tensor2D, layer: string, call: DecoderCall): tf.Tensor2D {
    const { starts, paths, state } = call;
    const time = timeSteps(starts);
    const sequences = range(starts.length - 1);
    const hops = sequences.map((i) => paths[3 * i + 2]);
    const attendToEntities = attention(
      call.entities,
      sequences.map((i) => ({ first: paths[3 * i], count: hops[i] + 1 })),
    );
    const attendToRelations = attention(
      call.relations,
      sequences.map((i) => ({ first: paths[3 * i + 1], count: hops[i] })),
    );
    const zeros = tf.zeros<tf.Rank.R2>([sequences.length, inputs.shape[1]]);
    const fresh = state.shape[1] === inputs.shape[1];
    let [u, s, cell] = fresh ? [zeros, state.tanh(), zeros] : tf.split<tf.Tensor2D>(state, 3, 1); // [S, d] each

    const outputs = time.split(linear(inputs, `${layer}.cell`)).map((input, t) => {
      ({ cell, hidden: s } = cellStep(`${layer}.cell`, input, tf.concat([u, s], 1), cell));
      const [entities, relations] = [attendToEntities(s), attendToRelations(s)];
      const gate = tf.sigmoid(entities.gateInput.add<tf.Tensor2D>(relations.gateInput)); // W_g [c^e; c^r] + b_g
      const context = gate.mul(entities.context).add<tf.Tensor2D>(tf.sub(1, gate).mul(relations.context));
      u = dropped(linear(tf.concat([s, context], 1), `${layer}.mix`).tanh(), call.dropout, time.rows[t]);
      return tf.concat([u, s, cell, gate, entities.scores, relations.scores], 1);
    });
    return time.join(outputs);
  }

  /** Bahdanau et al. 2014: a_t = softmax_i(v . tanh(W_a s_{t-1} + U_a H_i)) */
  function attentiveLstm(inputs: tf.Tensor2D, layer: string, call: AttentiveLstmCall): tf.Tensor2D {
    const { starts, state } = call;
    const time = timeSteps(starts);
    const spans = range(starts.length - 1).map((i) => ({ first: call.spans[2 * i], count: call.spans[2 * i + 1] }));
    const [values, keys] = [call.values, call.keys].map((x) => padSpans(x, spans)); // [S, n, h]
    const mask = maskOf(keys.shape[1], spans);
    const fresh = state.shape[1] === values.shape[2];
    let [s, , cell] = fresh ? [state.tanh(), state, tf.zerosLike(state)] : tf.split<tf.Tensor2D>(state, 3, 1);

    const outputs = time.split(linear(inputs, `${layer}.cell`)).map((input) => {
      const sums = keys.add(linear(s, `${layer}.query`).expandDims(1)); // [S, n, h]
      const scores = sums
        .tanh()
        .mul(parameters.get(`${layer}.scorer`, [0]))
        .sum<tf.Tensor2D>(2); // [S, n]
      const context = values.mul(tf.softmax(scores.add(mask)).expandDims(2)).sum<tf.Tensor2D>(1); // [S, h]
      ({ cell, hidden: s } = cellStep(`${layer}.cell`, input, tf.concat([s, context], 1), cell));
      return tf.concat([s, context, cell, widened(scores, 0, MEMORY_SLOTS)], 1);
    });
    return time.join(outputs);
  }

  return {
    linear,
    decoder,
    attentiveLstm,
    tanh: (x, dropout) => dropped(x.tanh(), dropout),
    rank,
    constant: (values, rows, columns) => tf.tensor2d(values, [rows, columns]),
    columns: (x, first, count) => x.slice([0, first], [-1, count]),

    gather([rows, columns], parts, dropout) {
      const linked = parts.filter(({ links }) => links.length > 0);
      const pieces = linked.map(({ source, links, column = 0 }) => {
        const from = typeof source === "string" ? parameters.get(source, links.sources) : source;
        const weighted = takeRows(from, links.sources).mul<tf.Tensor2D>(tf.tensor2d(links.weights, [links.length, 1]));
        return widened(sumRows(weighted, links.targets, rows), column, columns);
      });
      return dropped(pieces.length > 0 ? pieces.reduce((a, b) => a.add(b)) : tf.zeros([rows, columns]), dropout);
    },

    lstm(x, layer, starts, dropout) {
      const names = DIRECTIONS.map((name) => `${layer}.${name}`).filter((name) => parameters.has(`${name}.weight`));
      const directions = names.map((name, direction) => lstmDirection(x, name, starts, direction === 1));
      return dropped(tf.concat(directions, 1), dropout);
    },

    dots(queries, keys, groups) {
      const spans = groups.counts.map((count, group) => ({ first: groups.firstKeys[group], count }));
      return takeRows(queries, groups.queries).expandDims(1).mul(padSpans(keys, spans)).sum(2);
    },
  };
}

interface Span {
  first: number;
  count: number;
}

/** `x` [P, d] -> [spans.length, maximum span length, d]. Shorter spans repeat their last row. */
function padSpans(x: tf.Tensor2D, spans: Span[]): tf.Tensor3D {
  const longest = spans.reduce((most, { count }) => Math.max(most, count), 1);
  const rows = spans.flatMap(({ first, count }) => range(longest).map((i) => first + Math.min(i, count - 1)));
  return takeRows(x, rows).reshape([spans.length, longest, x.shape[1]]);
}

function attention(memory: Memory, spans: Span[]) {
  const [values, keys, gates] = [memory.values, memory.keys, memory.gates].map((x) => padSpans(x, spans)); // [S, n, d]
  const mask = maskOf(keys.shape[1], spans);
  return (s: tf.Tensor2D) => {
    const scores = keys.mul(s.expandDims(1)).sum<tf.Tensor2D>(2); // [S, n]
    const weights = tf.softmax(scores.add(mask)).expandDims(2); // [S, n, 1]
    return {
      scores: widened(scores, 0, ATTENTION_SLOTS),
      context: values.mul(weights).sum<tf.Tensor2D>(1), // [S, d]
      gateInput: gates.mul(weights).sum<tf.Tensor2D>(1), // [S, d]
    };
  };
}

function rank(scores: tf.Tensor2D, { mask, best, asked, chances }: RankCall): tf.Tensor2D {
  const [rows, columns] = scores.shape;
  const probabilities = tf.softmax(scores.add<tf.Tensor2D>(maskOf(columns, [{ count: columns, mask }]))); // [N, V]
  const rowStarts = tf.range(0, rows * columns, columns, "int32").expandDims(1);
  const at = (chosen: tf.Tensor) =>
    tf.gather(probabilities.flatten(), rowStarts.add(chosen).flatten()).reshape(chosen.shape);
  const parts: tf.Tensor[] = [];
  if (best > 0) {
    const { indices, values } = tf.topk(probabilities, best);
    parts.push(indices.toFloat(), values);
  }
  if (asked.length > 0) parts.push(at(tf.tensor2d(asked, [rows, asked.length / rows], "int32")));
  if (chances) {
    const passed = probabilities.cumsum(1).lessEqual(tf.tensor2d(chances, [rows, 1]));
    const drawn = tf.minimum(passed.toFloat().sum(1, true), columns - 1);
    parts.push(drawn, at(drawn.toInt()));
  } else parts.push(tf.zeros([rows, 2]));
  return tf.concat(parts, 1) as tf.Tensor2D;
}
