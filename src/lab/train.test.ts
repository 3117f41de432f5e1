import * as tf from "@tensorflow/tfjs-core";
import { describe, expect, test } from "vitest";
import { useEngines } from "../engine/testing/engines.ts";
import { openGenerator } from "./generate.ts";
import { disagreement } from "./selfCheck.ts";
import { resolveSettings } from "./settings.ts";
import { TOY_CLASSES, toyRows, toyRun, trainToy } from "./testing/rows.ts";

const engines = useEngines("reference", "wasm", "threads", "webgpu", "referenceWebgpu");

async function ask(model, row, options) {
  const generator = openGenerator(engines.wasm, model);
  return (await generator.generate([row], options).finally(generator.close))[0];
}

describe.each(["ktg", "joint"])("%s", (system) => {
  test("five steps from one seed give the same losses on every engine, within 0.2%", async () => {
    const lossesOn = async (engine) =>
      (await trainToy(engine, { system, steps: 5, batchSize: 8 }, { valid: [] })).losses;
    const wanted = await lossesOn(engines.reference);
    expect(wanted).toHaveLength(5);
    for (const backend of ["wasm", "webgpu"]) {
      (await lossesOn(engines[backend])).forEach((loss, i) =>
        expect(Math.abs(loss / wanted[i] - 1)).toBeLessThan(0.002),
      );
    }
  });

  test("a seed fixes the weights for any number of threads, and another seed changes them", async () => {
    const weightsOn = async (engine, seed) => (await trainToy(engine, { system, steps: 7, seed })).model.weights;
    const first = await weightsOn(engines.wasm, 1);
    expect(await weightsOn(engines.threads, 1)).toEqual(first);
    expect(await weightsOn(engines.wasm, 2)).not.toEqual(first);
  });

  test("learns to ask", async () => {
    const { model, losses } = await trainToy(engines.wasm, { system, steps: 150, width: 32 });
    expect(losses.at(-1)).toBeLessThan(losses[0] / 5);
    const { question } = await ask(model, {
      entities: [{ label: "Middlemarch" }, { label: "?" }],
      relations: ["author"],
    });
    expect(["Who wrote Middlemarch?", "Name the author of Middlemarch?"]).toContain(question);
  });
});

test("a fused WebGPU step is one submit of under 100 dispatches, a small share of the stock ops'", async () => {
  async function stepOn(engine) {
    const run = await toyRun(engine, { batchSize: 8 });
    const before = { ...engine.counters };
    const { loss } = (await run.events.next()).value;
    run.close();
    return {
      loss,
      dispatches: engine.counters.dispatches - before.dispatches,
      submits: engine.counters.submits - before.submits,
    };
  }
  const [fused, stock] = [await stepOn(engines.webgpu), await stepOn(engines.referenceWebgpu)];
  expect(fused.loss).toBeCloseTo(stock.loss, 3);
  expect(fused.submits).toBe(1);
  expect(fused.dispatches).toBeLessThan(100);
  expect(fused.dispatches).toBeLessThan(stock.dispatches / 3);
});

test("running ahead of a GPU changes no result", async () => {
  const ahead = { ...engines.webgpu, info: { ...engines.webgpu.info, software: false } };
  const train = (engine) => trainToy(engine, { steps: 6, batchSize: 4 }, { valid: [] });
  const [eager, plain] = [await train(ahead), await train(engines.webgpu)];
  expect(eager.losses).toEqual(plain.losses);
  expect(eager.model.weights).toEqual(plain.model.weights);
});

test.each(["reference", "wasm", "webgpu"])("training and search leave no tensor behind on %s", async (backend) => {
  const before = tf.memory().numTensors;
  await trainToy(engines[backend], { steps: 2, batchSize: 4 }, { valid: toyRows(1) });
  await new Promise((resolve) => setTimeout(resolve));
  expect(tf.memory().numTensors).toBe(before);
});

test("the self-check passes a right GPU and catches one whose updates are wrong", async () => {
  expect(await disagreement(engines.webgpu, engines.wasm)).toBeUndefined();
  async function load(...call) {
    const network = await engines.webgpu.load(...call);
    return { ...network, update: (passes, rate) => network.update(passes, rate / 2) };
  }
  expect(await disagreement({ ...engines.webgpu, load }, engines.wasm)).toMatch(/computed .* where WASM computed/);
});

test("the rate halves when the validation loss stalls, and training then stops with the best weights", async () => {
  const valid = toyRows(10, 2).map((row) => ({ ...row, question: `Alpha beta ${row.entities[0].label} gamma?` }));
  const { model, events } = await trainToy(engines.wasm, { epochs: 100 }, { valid });
  const validations = events.filter(({ kind }) => kind === "validation");
  expect(validations.length).toBeLessThan(100);
  expect(validations.at(-1).learningRate).toBe(validations.at(-3).learningRate / 4);
  expect(model.about.steps).toBe(validations.findLast(({ best }) => best).step);
});

test("fine-tuning keeps what a model knows and learns new words", async () => {
  const { model } = await trainToy(engines.wasm, { steps: 150, width: 32 });
  const train = toyRows(16).map(({ entities: [subject, object] }) => ({
    entities: [subject, object],
    relations: ["antidote"],
    question: `What neutralises ${subject.label}?`,
  }));
  const [known] = toyRows(1, 9);
  const barely = await trainToy(engines.wasm, { steps: 1, learningRate: 1e-9 }, { train, valid: [], from: model });
  expect((await ask(barely.model, known, { decode: "greedy" })).question).toBe(
    (await ask(model, known, { decode: "greedy" })).question,
  );
  const tuned = await trainToy(engines.wasm, { steps: 40 }, { train, valid: [], from: model });
  expect((await ask(tuned.model, train[0])).question).toBe(train[0].question);
});

test("a few corrections are learnt, whatever one validation row says", async () => {
  const { model: from } = await trainToy(engines.wasm, { steps: 60, width: 32 });
  const [{ entities }, unrelated] = toyRows(2);
  const train = [{ entities, relations: ["antidote"], question: `What neutralises ${entities[0].label}?` }];
  const valid = [{ ...unrelated, relations: ["maker"], question: `${unrelated.entities[0].label} is by whom?` }];
  const { model } = await trainToy(engines.wasm, { epochs: 15 }, { train, valid, from });
  expect(model.about.history.map(({ best, learningRate }) => [best, learningRate])).toEqual(
    Array(15).fill([true, 0.01]),
  );
  expect((await ask(model, train[0])).question).toBe(train[0].question);
});

test("a model with word classes copies an unseen verb in its plain form, and describes on request", async () => {
  const verbs = "own block feed guard paint lift".split(" ");
  const train = toyRows(120).map(({ entities: [subject, object] }, i) => ({
    entities: [subject, object],
    relations: [`${verbs[i % 6]}s`],
    question: `What does ${subject.label} ${verbs[i % 6]}?`,
  }));
  const wordClasses = { ...TOY_CLASSES, verb: `${verbs.join(" ")} inhibit` };
  const { model } = await trainToy(engines.wasm, { steps: 150, describe: true }, { train, valid: [], wordClasses });
  const row = {
    entities: [{ label: "Metformin", description: "oral drug" }, { label: "Complex I" }],
    relations: ["inhibits"],
  };
  expect((await ask(model, row)).question).toBe("What does Metformin inhibit?");
  expect((await ask(model, row, { describe: true })).question).toBe("What does Metformin, an oral drug, inhibit?");
});

test.each([
  [{ reward: "bleu" }, {}, /Choose one to start from/],
  [{}, { train: [{ entities: [{ label: "a" }, { label: "b" }], relations: ["r"] }] }, /No training row has a question/],
  [{}, { train: toyRows(5).map((row) => ({ ...row, question: "Why?" })) }, /names its subject/],
])("a run that cannot start says why", async (settings, input, message) => {
  await expect(toyRun(engines.wasm, settings, input)).rejects.toThrow(message);
});

test.each([
  [{ width: 30 }, /multiple of 4/],
  [{ dropout: 1 }, /Dropout must be/],
  [{ learningRate: NaN }, /learning rate/],
  [{ system: "joint", reward: "dpts" }, /belong to KTG/],
])("the settings %j are refused", (settings, message) => {
  expect(() => resolveSettings(settings)).toThrow(message);
});
