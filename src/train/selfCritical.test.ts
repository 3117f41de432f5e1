import { expect, test } from "vitest";
import { useEngines, withNetwork } from "../engine/testing/engines.ts";
import { toyRows, trainToy } from "../lab/testing/rows.ts";
import { goldRows } from "../models/gold.ts";
import { ktgSystem } from "../models/ktg/ktg.ts";
import { examplesOf } from "./examples.ts";
import { textReward } from "./rewards.ts";
import { resolveSettings, REWARDS } from "./settings.ts";
import { update } from "./update.ts";

const engines = useEngines("wasm", "webgpu");
let training;
const trained = async () => (await (training ??= trainToy(engines.wasm, { steps: 80 }))).model;

test.each(["wasm", "webgpu"])(
  "a toy reward makes its word likelier, and its opposite rarer, on %s",
  async (backend) => {
    const model = await trained();
    const system = ktgSystem(model);
    const batch = examplesOf(system, goldRows(toyRows(60).filter(({ relations }) => relations[0] === "author")));
    const settings = resolveSettings({ reward: "bleu", beta: 100 });
    const chanceOfWho = (reward) =>
      withNetwork(engines[backend], system.specs, model.weights, async (network) => {
        for (let step = 1; reward && step <= 3; step++)
          await update({ system, network, settings, reward }, batch, step, 0.005);
        const [{ candidates }] = await system.decode(network, [batch[0].source], (expand) =>
          expand([{ source: 0, tokens: [] }], 1),
        );
        return candidates.find(({ token }) => token === "who").probability;
      });
    const before = await chanceOfWho();
    expect(await chanceOfWho((tokens) => Number(tokens[0] === "who"))).toBeGreaterThan(before + 0.03);
    expect(await chanceOfWho((tokens) => Number(tokens[0] !== "who"))).toBeLessThan(before - 0.03);
  },
);

test.each(REWARDS)("the stage runs with %s, and keeps the weights with the best validation reward", async (reward) => {
  const { model, events } = await trainToy(engines.wasm, { reward, steps: 10 }, { from: await trained() });
  const validations = events.filter(({ kind }) => kind === "validation");
  expect(validations.map(({ step }) => step)).toEqual([0, 5, 10]);
  const best = Math.max(...validations.map((event) => event.reward));
  expect(best).toBeGreaterThan(0.1);
  expect(validations.find(({ step }) => step === model.about.steps).reward).toBe(best);
  const { loss, wordLoss, typeLoss, selfCritical } = events[1];
  expect(loss).toBeCloseTo(wordLoss + 0.5 * typeLoss + model.about.settings.beta * selfCritical.rewardLoss, 6);
});

test("the text rewards are 1 for the gold question or the input's own words, and 0 for nothing", () => {
  const [gold] = goldRows([
    {
      entities: [{ label: "the old man and the sea" }, { label: "x" }],
      relations: ["author"],
      question: "Who wrote the old man and the sea?",
    },
  ]);
  for (const name of ["bleu", "rouge"])
    expect(textReward(name, "words")([...gold.tokens, "<eos>"], gold)).toBeCloseTo(1, 9);
  expect(textReward("qss", "words")(["<subj>"], gold)).toBeCloseTo(1, 9);
  for (const name of ["bleu", "rouge", "qss"]) expect(textReward(name, "split")(["<eos>"], gold)).toBe(0);
});
