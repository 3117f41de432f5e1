import { afterEach, expect, test, vi } from "vitest";
import { trainAndSave } from "./trainingLoop.ts";

afterEach(() => vi.restoreAllMocks());

/** Trains a run whose every step takes `stepMs` on a clock of its own, and lists the steps that were saved. */
function savesOf({ steps, perEpoch, stepMs, saveMs = 0, brokenFrom = Infinity }) {
  let [now, step] = [0, 0];
  vi.spyOn(performance, "now").mockImplementation(() => now);
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
  vi.spyOn(process, "on").mockReturnThis();
  async function* events() {
    while (step < steps) {
      now += stepMs;
      yield { kind: "step", step: ++step, epoch: step / perEpoch, rows: 1, loss: 1, seconds: 1 };
    }
  }
  const latest = () => ({ w: Float32Array.of(step < brokenFrom ? 1 : NaN) });
  const run = {
    events: events(),
    checkpoint: async () => ({
      checkpoint: { steps: step, sets: { latest: latest(), means: latest(), variances: latest() } },
    }),
  };
  const saved = [];
  const save = async (model) => {
    now += saveMs;
    saved.push(model.checkpoint.steps);
  };
  return { saved, finished: trainAndSave(run, { save, out: "model", validates: false }) };
}

test.each([
  { name: "after each epoch and at the end", run: { steps: 7, perEpoch: 3, stepMs: 1000 }, want: [3, 6, 7] },
  { name: "within a long epoch", run: { steps: 7, perEpoch: 100, stepMs: 10_000 }, want: [3, 6, 7] },
  { name: "less often if epochs are short", run: { steps: 9, perEpoch: 1, stepMs: 100, saveMs: 100 }, want: [1, 5, 9] },
])("a run is saved $name", async ({ run, want }) => {
  const { saved, finished } = savesOf(run);
  await finished;
  expect(saved).toEqual(want);
});

test("weights that are not finite never replace a good save", async () => {
  const { saved, finished } = savesOf({ steps: 9, perEpoch: 3, stepMs: 1000, brokenFrom: 6 });
  await expect(finished).rejects.toThrow("stopped being numbers");
  expect(saved).toEqual([3]);
});
