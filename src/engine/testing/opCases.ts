import { Links } from "../links.ts";
import { attentiveColumns, decoderColumns, type GatherPart, type Ops } from "../ops.ts";
import { attentiveLstmSpecs, decoderSpecs, linearSpecs, lstmSpecs, type ParameterSpec } from "../parameters.ts";

// Each case builds one op with random shapes. Its inputs are embedding tables, so they have parameter gradients.

const range = (count) => Array.from({ length: count }, (_, i) => i);
const table = (name, rows, columns): ParameterSpec => ({ name, rows, columns, kind: "table" });
const whole = (ops: Ops, { name, rows, columns }: ParameterSpec) =>
  ops.gather([rows, columns], [{ source: name, links: Links.picking(range(rows)) }]);
const startsOf = (lengths) => Int32Array.from([0, ...lengths.map((_, i) => sum(lengths.slice(0, i + 1)))]);
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** `randomInt(low, high)` samples an integer, inclusive. `counts` gives the valid column count of each output row. */
export const OP_CASES = {
  linear(pick, size) {
    const x = table("x", pick(1, 9 * size), pick(1, 10 * size));
    return {
      specs: [x, ...linearSpecs("layer", x.columns, pick(2, 11 * size), { bias: pick(0, 1) === 1 })],
      outputs: (ops: Ops) => [ops.linear(whole(ops, x), "layer")],
    };
  },

  gather(pick, size, dropout) {
    const [a, b] = [table("a", pick(1, 9), 4 * pick(1, size)), table("b", pick(1, 9), 4 * pick(1, size))];
    const rows = pick(1, 20 * size);
    const [toA, toB] = [a, b].map((source) => {
      const links = new Links();
      for (let i = pick(1, 3 * rows); i > 0; i--)
        links.add(pick(0, rows - 1), pick(0, source.rows - 1), pick(-4, 4) / 3);
      return links;
    });
    const parts = (ops: Ops): GatherPart[] => [
      { source: "a", links: toA },
      { source: ops.columns(whole(ops, b), 2, b.columns - 2), links: toB, column: a.columns + 1 },
    ];
    return { specs: [a, b], outputs: (ops: Ops) => [ops.gather([rows, a.columns + b.columns], parts(ops), dropout)] };
  },

  tanh(pick, size, dropout) {
    const x = table("x", pick(1, 9 * size), 4 * pick(1, size));
    return { specs: [x], outputs: (ops: Ops) => [ops.tanh(whole(ops, x), dropout)] };
  },

  dots(pick, size) {
    const d = 4 * pick(1, size);
    const [queries, keys] = [table("queries", pick(1, 9), d), table("keys", 12, d)];
    const counts = range(pick(1, 15 * size)).map(() => pick(1, 7));
    const groups = {
      counts,
      queries: counts.map(() => pick(0, queries.rows - 1)),
      firstKeys: counts.map(() => pick(0, 5)),
    };
    return {
      specs: [queries, keys],
      outputs: (ops: Ops) => [ops.dots(whole(ops, queries), whole(ops, keys), groups)],
      counts: [counts],
    };
  },

  lstm(pick, size, dropout) {
    const lengths = range(pick(1, 3 * size)).map(() => pick(1, 5));
    const x = table("x", sum(lengths), pick(1, 3 * size));
    const directions = pick(1, 2);
    return {
      specs: [
        x,
        ...lstmSpecs("layer", x.columns, directions === 2 ? 2 * pick(1, 2 * size) : 4 * pick(1, size), directions),
      ],
      outputs: (ops: Ops) => [ops.lstm(whole(ops, x), "layer", startsOf(lengths), dropout)],
    };
  },

  decoder(pick, size, dropout) {
    const d = 4 * pick(1, size);
    const lengths = range(pick(1, 2 * size)).map(() => pick(1, 4));
    const hops = lengths.map(() => pick(1, 5));
    const [entityStarts, relationStarts] = [startsOf(hops.map((n) => n + 1)), startsOf(hops)];
    const paths = Int32Array.from(hops.flatMap((n, i) => [entityStarts[i], relationStarts[i], n]));
    const memory = (name, rows) => ["values", "keys", "gates"].map((part) => table(`${name}.${part}`, rows, d));
    const [entities, relations] = [memory("entities", entityStarts.at(-1)), memory("relations", relationStarts.at(-1))];
    const [x, state] = [table("x", sum(lengths), d), table("state", lengths.length, d)];
    const hopsOfRows = lengths.flatMap((length, i) => range(length).map(() => hops[i]));
    function outputs(ops: Ops) {
      const load = (specs) => Object.fromEntries(specs.map((spec) => [spec.name.split(".")[1], whole(ops, spec)]));
      const call = { starts: startsOf(lengths), paths, entities: load(entities), relations: load(relations), dropout };
      const y = ops.decoder(whole(ops, x), "layer", { ...call, state: whole(ops, state) });
      const at = decoderColumns(d);
      return [ops.columns(y, 0, 2 * d), ops.columns(y, at.entityScores, 8), ops.columns(y, at.relationScores, 8)];
    }
    return {
      specs: [x, state, ...entities, ...relations, ...decoderSpecs("layer", d)],
      outputs,
      counts: [undefined, hopsOfRows.map((n) => n + 1), hopsOfRows],
    };
  },

  attentiveLstm(pick, size) {
    const h = 4 * pick(1, size);
    const lengths = range(pick(1, 2 * size)).map(() => pick(1, 4));
    const counts = lengths.map(() => pick(1, 11));
    const spans = Int32Array.from(counts.flatMap((count, i) => [startsOf(counts)[i], count]));
    const inputs = [
      table("x", sum(lengths), pick(1, 3 * size)),
      table("values", sum(counts), h),
      table("keys", sum(counts), h),
      table("state", lengths.length, h),
    ];
    function outputs(ops: Ops) {
      const [x, values, keys, state] = inputs.map((spec) => whole(ops, spec));
      const y = ops.attentiveLstm(x, "layer", { starts: startsOf(lengths), spans, values, keys, state });
      return [ops.columns(y, 0, attentiveColumns(h).cell)];
    }
    return { specs: [...inputs, ...attentiveLstmSpecs("layer", inputs[0].columns, h)], outputs };
  },
};
