import { describe, expect, test } from "vitest";
import { useEngines } from "../engine/testing/engines.ts";
import { readModel, writeModel } from "./models.ts";
import { toyRows, toyRun, trainToy } from "./testing/rows.ts";

const engines = useEngines("reference", "wasm", "webgpu");

async function stoppedAfter(engine, events, settings, input) {
  const run = await toyRun(engine, settings, input);
  for (let i = 0; i < events;) if ((await run.events.next()).value?.kind !== "transe") i++;
  return readModel(writeModel(await run.checkpoint().finally(run.close)));
}

const outcome = ({ model, latest }) => [model.weights, latest.weights, model.about.history];

describe.each(["ktg", "joint"])("%s", (system) => {
  test("a run that is stopped after any event resumes to the same weights", async () => {
    const settings = { system, epochs: 3 };
    const whole = await trainToy(engines.wasm, settings);
    for (const events of [0, 3, 5, 6, 10, 11, 17, 30]) {
      const resume = await stoppedAfter(engines.wasm, events, settings);
      expect(outcome(await trainToy(engines.wasm, { epochs: 3 }, { resume }))).toEqual(outcome(whole));
    }
  });

  test("a finished run goes on like one that was long from the start", async () => {
    const resume = await stoppedAfter(engines.wasm, 30, { system, steps: 8 });
    expect(outcome(await trainToy(engines.wasm, { steps: 17 }, { resume }))).toEqual(
      outcome(await trainToy(engines.wasm, { system, steps: 17 })),
    );
  });
});

test("a joint run that is cut off again and again, in every stage, repeats no work and ends the same", async () => {
  const [settings, input] = [{ system: "joint", epochs: 1, batchSize: 64 }, { train: toyRows(300) }];
  const whole = await trainToy(engines.wasm, settings, input);
  const untimed = (events) => events.map((event) => ({ ...event, seconds: 0 }));
  const events = [];
  let resume;
  while (events.at(-1)?.kind !== "feedback") {
    const run = await toyRun(engines.wasm, settings, { ...input, resume });
    const event = async () => events.push((await run.events.next()).value);
    // Selection reports its place before it works, so its last report comes again.
    if (events.at(-1)?.task === "selecting") expect((await run.events.next()).value).toEqual(events.at(-1));
    do await event();
    while (events.at(-1).kind === "transe" && events.length % 25 > 0);
    resume = readModel(writeModel(await run.checkpoint().finally(run.close)));
  }
  expect(untimed(events)).toEqual(untimed(whole.events));
  expect([resume.weights, resume.transe, resume.about]).toEqual([
    whole.model.weights,
    whole.model.transe,
    whole.model.about,
  ]);

  const again = await trainToy(engines.wasm, settings, { ...input, resume });
  expect([again.events, again.model.weights]).toEqual([[events.at(-1)], whole.model.weights]);
});

test("a joint run that is lengthened within or after its feedback round has a new one", async () => {
  const longer = await trainToy(engines.wasm, { system: "joint", epochs: 2 });
  for (const events of [9, 30]) {
    const resume = await stoppedAfter(engines.wasm, events, { system: "joint", epochs: 1 });
    expect(resume.checkpoint.feedback?.loop ?? resume.about.feedback).toBeDefined();
    expect(outcome(await trainToy(engines.wasm, { epochs: 2 }, { resume }))).toEqual(outcome(longer));
  }
});

test("the self-critical stage resumes", async () => {
  const { model: from } = await trainToy(engines.wasm, { steps: 20 });
  const settings = { reward: "bleu", steps: 7 };
  const resume = await stoppedAfter(engines.wasm, 4, settings, { from });
  expect(outcome(await trainToy(engines.wasm, { steps: 7 }, { resume }))).toEqual(
    outcome(await trainToy(engines.wasm, settings, { from })),
  );
});

test.each(["reference", "webgpu"])("Adam's moments are restored on %s", async (backend) => {
  const [settings, input] = [{ steps: 4, batchSize: 4 }, { valid: [] }];
  const resume = await stoppedAfter(engines[backend], 2, settings, input);
  const [resumed, whole] = [
    await trainToy(engines[backend], settings, { ...input, resume }),
    await trainToy(engines[backend], settings, input),
  ];
  expect(resumed.latest.weights).toEqual(whole.latest.weights);
});

test("other rows, or a model with no checkpoint, cannot resume", async () => {
  const resume = await stoppedAfter(engines.wasm, 2, {});
  await expect(toyRun(engines.wasm, {}, { resume, train: toyRows(81) })).rejects.toThrow(/other rows/);
  await expect(toyRun(engines.wasm, {}, { resume: { ...resume, checkpoint: undefined } })).rejects.toThrow(
    /cannot resume/,
  );
});
