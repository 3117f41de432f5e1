import { describe, expect, test } from "vitest";
import { useEngines } from "../engine/testing/engines.ts";
import { openGenerator } from "./generate.ts";
import { toyRows, toyRun, trainToy } from "./testing/rows.ts";

const engines = useEngines("wasm");
const sum = (values) => values.reduce((a, b) => a + b, 0);

async function inspectedSteps(settings, input) {
  const run = await toyRun(engines.wasm, settings, { valid: [], ...input });
  run.inspect(true);
  const events = [];
  for await (const event of run.events) if (event.kind === "step") events.push(event);
  return { events, model: await run.model("latest").finally(run.close) };
}

describe.each([{}, { describe: true }, { without: ["types"] }, { system: "joint" }])("%j", (settings) => {
  test("inspection shows the real update, and does not change it", async () => {
    const { events, model } = await inspectedSteps({ ...settings, steps: 3 });
    expect(model.weights).toEqual(
      (await trainToy(engines.wasm, { ...settings, steps: 3 }, { valid: [] })).latest.weights,
    );
    for (const { detail, wordLoss, typeLoss, rows } of events) {
      const words = detail.rows.flatMap(({ words }) => words);
      expect(sum(words.map(({ loss }) => loss)) / rows).toBeCloseTo(wordLoss, 4);
      expect(sum(words.map((word) => word.typeLoss)) / rows).toBeCloseTo(typeLoss, 4);
      expect(Math.hypot(...Object.values(detail.gradientNorms))).toBeCloseTo(detail.gradientNorm, 4);
      expect(sum(words.map(({ before, after }) => Math.log(after.probability / before.probability)))).toBeGreaterThan(
        0,
      );
    }
  });

  test("a forced word is written, and the rest follows it", async () => {
    const generator = openGenerator(engines.wasm, (await trainToy(engines.wasm, { ...settings, steps: 40 })).model);
    const ask = async (options) =>
      (await generator.generate(toyRows(1), { decode: "beam", trace: true, ...options }))[0];
    const { trace } = await ask();
    const other = trace[1].alternatives.find(({ token }) => token !== trace[1].token);
    const forced = await ask({ forced: [trace[0].token, other.token], beamTree: true });
    generator.close();
    expect(forced.trace[1]).toMatchObject({ token: other.token, probability: expect.closeTo(other.probability, 5) });
    const chosen = forced.beamTree.filter((node) => node.chosen);
    expect(chosen.map(({ token, probability }) => [token, probability])).toEqual(
      forced.trace.map(({ token, probability }) => [token, expect.closeTo(probability, 5)]),
    );
    expect(chosen.map(({ fate }) => fate)).toEqual([...chosen.slice(1).map(() => "continued"), "finished"]);
  });
});

test("a self-critical step shows the questions behind its rewards", async () => {
  const { model: from } = await trainToy(engines.wasm, { steps: 30 });
  const [{ detail, selfCritical }] = (await inspectedSteps({ reward: "bleu", steps: 1 }, { from })).events;
  const advantages = detail.rows.map((row) => row.selfCritical.advantage);
  expect(sum(advantages) / advantages.length).toBeCloseTo(selfCritical.sampledReward - selfCritical.greedyReward, 9);
});
