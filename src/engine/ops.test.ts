import type { Tensor2D } from "@tensorflow/tfjs-core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { randomStream } from "../random.ts";
import type { Network, Pass } from "./engine.ts";
import { Links } from "./links.ts";
import { MixturePlan } from "./mixturePlan.ts";
import { type Ops, type RankCall, rankColumns } from "./ops.ts";
import { initialWeights, type ParameterSpec } from "./parameters.ts";
import { relativeGap, useEngines, withNetwork } from "./testing/engines.ts";
import { OP_CASES } from "./testing/opCases.ts";

const engines = useEngines("reference", "wasm", "threads", "webgpu");
/** Matrix products use 16-bit integers on WASM, and 32-bit floats on WebGPU. */
const TOLERANCE = { wasm: 2e-3, webgpu: 1e-4 };

test("opening WebGPU leaves Node's navigator usable by other libraries", () => {
  expect([Boolean(navigator.gpu), navigator.userAgent]).toEqual([true, expect.stringContaining("Node.js")]);
});

function picker(seed) {
  const random = randomStream(seed);
  return (low, high) => low + Math.floor(random() * (high - low + 1));
}

const evaluate = (network: Network, compute: (ops: Ops) => Tensor2D[]) =>
  network.withHeld(
    () => [],
    (_, run) => run(compute),
  );

/** Builds a loss with two events per output row: a mixture of two terms, and a single softmax entry. */
function planOver(shapes, counts, pick) {
  const plan = new MixturePlan();
  shapes.forEach(([rows, columns], tensor) => {
    for (let row = 0; row < rows; row++) {
      const count = counts[tensor]?.[row] ?? columns;
      const masked = count > 2 ? pick(0, 1) : 0;
      plan.token();
      const softmax = plan.softmax(tensor, row, count, masked);
      const entry = () => softmax + pick(masked, count - 1);
      plan.event(pick(-3, 5) / 4);
      plan.term(entry(), entry());
      plan.term(entry());
      plan.event(0.5);
      plan.term(entry());
    }
  });
  return plan;
}

/** Returns the outputs, the loss and all gradients of the op case that `build` creates. */
async function resultsOf(engine, build, seed, size) {
  const pick = picker(seed);
  const { specs, outputs, counts = [] } = build(pick, size, seed % 2 ? { rate: 0.3, key: seed } : undefined);
  const weights = initialWeights(
    specs.map((spec) => ({ ...spec, kind: "table" })),
    seed,
  );
  for (const { name, rows, kind } of specs as ParameterSpec[]) {
    if (kind === "matrix") weights[name] = weights[name].map((x) => (3 * x) / Math.sqrt(rows));
  }
  return withNetwork(engine, specs, weights, async (network) => {
    let shapes;
    const raw = await evaluate(network, (ops) => {
      const tensors = outputs(ops);
      shapes = tensors.map(({ shape }) => shape);
      return tensors;
    });
    const values = raw.map((all, i) =>
      all.filter((_, at) => at % shapes[i][1] < (counts[i]?.[Math.floor(at / shapes[i][1])] ?? Infinity)),
    );
    const pass: Pass = { scores: outputs, plan: planOver(shapes, counts, pick) };
    return { ...values, loss: await network.score(pass), ...(await network.gradients(pass)) };
  });
}

async function expectAgreement(backend, build, seed, size) {
  const [wanted, got] = [
    await resultsOf(engines.reference, build, seed, size),
    await resultsOf(engines[backend], build, seed, size),
  ];
  for (const key of Object.keys(wanted))
    expect(relativeGap(got[key], wanted[key], 0.05), key).toBeLessThan(TOLERANCE[backend]);
}

describe.each(Object.entries(OP_CASES))("fused %s", (_name, build) => {
  test.each(["wasm", "webgpu"])("matches the reference outputs and gradients on %s", (backend) =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 1, max: 5 }), (seed, size) =>
        expectAgreement(backend, build, seed, size),
      ),
      { seed: 1, numRuns: backend === "wasm" ? 25 : 6, endOnFailure: true },
    ),
  );

  test("is bit-identical with one thread and three threads", async () => {
    expect(await resultsOf(engines.threads, build, 7, 20)).toEqual(await resultsOf(engines.wasm, build, 7, 20));
  });
});

// Above 256 units, a GPU thread computes several units. Above 1,024 columns, a product needs several iterations.
test.each([
  ["lstm", 150],
  ["decoder", 75],
  ["attentiveLstm", 75],
])("%s matches the reference at hidden size 300", async (name, widthChoice) => {
  const build = (_pick, _size, dropout) =>
    OP_CASES[name]((_low, high) => (high === widthChoice ? 75 : Math.min(high, 2)), 75, dropout);
  for (const backend of ["wasm", "webgpu"]) await expectAgreement(backend, build, 3);
});

describe.each(["reference", "wasm", "webgpu"])("on %s", (backend) => {
  test("softmaxTopK returns the top-k columns, the queried probabilities and a sample", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.integer({ min: 6, max: 300 }), async (seed, columns) => {
        const random = randomStream(seed);
        const scores = Float32Array.from({ length: columns }, () => 8 * random());
        const [chance, asked] = [random(), [1, columns - 1]];
        const exps = [...scores].map((score, column) => (column === 1 || column === 2 ? 0 : Math.exp(score)));
        const probabilities = exps.map((value) => value / exps.reduce((a, b) => a + b));
        const best = [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]).slice(0, 3);
        let passed = 0;
        const drawn = probabilities.findIndex((probability) => (passed += probability) > chance);

        const call: RankCall = {
          mask: 0b110,
          best: 3,
          asked: Int32Array.from(asked),
          chances: Float32Array.of(chance),
        };
        const [ranked] = await withNetwork(engines[backend], [], {}, (network) =>
          evaluate(network, (ops) => [ops.rank(ops.constant(scores, 1, columns), call)]),
        );
        const of = (chosen) => chosen.map((column) => expect.closeTo(probabilities[column], 4));
        expect(ranked).toHaveLength(rankColumns(3, 2).all);
        expect([...ranked]).toEqual([...best, ...of(best), ...of(asked), drawn, ...of([drawn])]);
      }),
      { seed: 2, numRuns: 15 },
    ));

  describe("Adam", () => {
    const specs: ParameterSpec[] = [{ name: "table", rows: 3, columns: 4, kind: "table" }];
    function passOnRow(row, weight): Pass {
      const plan = new MixturePlan();
      plan.token();
      plan.event(weight);
      plan.term(plan.softmax(0, 0, 4));
      const links = Links.picking([row]);
      return { plan, scores: (ops) => [ops.gather([1, 4], [{ source: "table", links }])] };
    }
    const after = (...passes) =>
      withNetwork(engines[backend], specs, { table: new Float32Array(12) }, async (network) => {
        for (const pass of passes) await network.update([pass], 0.1);
        return [...(await network.weights()).table];
      });

    test("changes only the used rows, by the learning rate at the first step", async () => {
      const moved = [0.1, -0.1, -0.1, -0.1].map((value) => expect.closeTo(value, 5));
      expect(await after(passOnRow(1, 1))).toEqual([0, 0, 0, 0, ...moved, 0, 0, 0, 0]);
    });

    test("clips the gradient norm, so that two large gradients give the same update", async () => {
      const [large, larger] = [
        await after(passOnRow(0, 100), passOnRow(0, -1)),
        await after(passOnRow(0, 1e4), passOnRow(0, -1)),
      ];
      expect(relativeGap(large, larger)).toBeLessThan(1e-5);
      expect(relativeGap(large, await after(passOnRow(0, 1), passOnRow(0, -1)))).toBeGreaterThan(0.1);
    });

    test("skips an update whose gradient is not finite", async () => {
      expect(await after(passOnRow(0, 1), passOnRow(0, 1e38))).toEqual(await after(passOnRow(0, 1)));
    });
  });
});
