import { randomStream, streamKey } from "../random.ts";

export interface ParameterSpec {
  name: string;
  rows: number;
  columns: number;
  /** A table is an embedding, which is indexed by row. A matrix is an operand of a matrix product. */
  kind: "table" | "matrix" | "bias" | "gateBias";
}

/** Row-major values by parameter name. */
export type Weights = Record<string, Float32Array>;

export const DIRECTIONS = ["forward", "backward"] as const;

const matrix = (name: string, rows: number, columns: number): ParameterSpec => ({
  name,
  rows,
  columns,
  kind: "matrix",
});

export function linearSpecs(layer: string, inputs: number, outputs: number, { bias = true } = {}): ParameterSpec[] {
  const weight = matrix(`${layer}.weight`, inputs, outputs);
  return bias ? [weight, { name: `${layer}.bias`, rows: 1, columns: outputs, kind: "bias" }] : [weight];
}

/**
 * Returns the parameters of an LSTM cell. Their columns are the gates i, f, o and the candidate u, `hiddenSize` each.
 */
function cellSpecs(layer: string, inputs: number, recurrentInputs: number, units: number): ParameterSpec[] {
  return [
    matrix(`${layer}.weight`, inputs, 4 * units),
    { name: `${layer}.bias`, rows: 1, columns: 4 * units, kind: "gateBias" },
    matrix(`${layer}.recurrent`, recurrentInputs, 4 * units),
  ];
}

export function lstmSpecs(layer: string, inputs: number, units: number, directions: 1 | 2): ParameterSpec[] {
  return DIRECTIONS.slice(0, directions).flatMap((name) => cellSpecs(`${layer}.${name}`, inputs, units, units));
}

export function decoderSpecs(layer: string, d: number): ParameterSpec[] {
  return [...cellSpecs(`${layer}.cell`, d, 2 * d, d), ...linearSpecs(`${layer}.mix`, 2 * d, d)];
}

export function attentiveLstmSpecs(layer: string, inputs: number, units: number): ParameterSpec[] {
  return [
    ...cellSpecs(`${layer}.cell`, inputs, 2 * units, units),
    ...linearSpecs(`${layer}.query`, units, units, { bias: false }),
    { name: `${layer}.scorer`, rows: 1, columns: units, kind: "table" },
  ];
}

const TABLE_LIMIT = 0.5;

/**
 * Initialises `specs` from `seed`. Matrices are Glorot-uniform, tables are uniform in ±TABLE_INIT_RANGE, and biases are
 * 0, except those of forget gates, which are 1.
 */
export function initialWeights(specs: ParameterSpec[], seed: number): Weights {
  return Object.fromEntries(
    specs.map(({ name, rows, columns, kind }) => {
      const values = new Float32Array(rows * columns);
      if (kind === "gateBias") values.fill(1, columns / 4, columns / 2);
      else if (kind !== "bias") {
        const limit = kind === "table" ? TABLE_LIMIT : Math.sqrt(6 / (rows + columns));
        const random = randomStream(streamKey(seed, "initial", name));
        for (let i = 0; i < values.length; i++) values[i] = (2 * random() - 1) * limit;
      }
      return [name, values];
    }),
  );
}
