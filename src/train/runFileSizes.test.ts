import { expect, test } from "vitest";
import { useEngines } from "../engine/testing/engines.ts";
import { toyRows, toyRun, trainToy } from "../lab/testing/rows.ts";
import { measureModelFile, modelPieces } from "./modelFile.ts";
import { safetensorsPieces } from "./safetensors.ts";

const engines = useEngines("wasm");
const countBytes = (chunks) => chunks.reduce((sum, { length }) => sum + length, 0);

async function createFineTuningInput() {
  return { from: (await trainToy(engines.wasm, { steps: 1 }, { train: toyRows(5) })).model, train: toyRows(4) };
}

test.each([
  { name: "KTG with validation", settings: { steps: 52 } },
  { name: "KTG without validation", settings: { steps: 2 }, createInput: () => ({ valid: [] }) },
  { name: "fine-tuning with replay", settings: { steps: 30 }, createInput: createFineTuningInput },
  { name: "the joint model", settings: { system: "joint", epochs: 2 } },
])("no checkpoint of $name exceeds the estimate", async ({ settings, createInput }) => {
  const run = await toyRun(engines.wasm, settings, await createInput?.());
  const { checkpointBytes, headerBytes } = run.estimateFileSizes();
  for await (const { kind } of run.events) {
    if (kind === "transe") continue;
    const model = await run.checkpoint();
    const [header, ...tensors] = modelPieces(model);
    expect(header.length).toBeGreaterThan(measureModelFile(model).headerBytes);
    expect(header.length).toBeLessThan(headerBytes);
    expect(countBytes(tensors)).toBeLessThanOrEqual(checkpointBytes - headerBytes);
  }
  run.close();
});

test("a file that could not be opened is not written", () => {
  const tensor = { dtype: "F32", shape: [1e6], values: new Float32Array(1e6) };
  const tensors = Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`tensor${i}`, tensor]));
  expect(() => safetensorsPieces({ metadata: {}, tensors })).toThrow("limit is 2,000 MB");
  expect(() => safetensorsPieces({ metadata: { model: "a".repeat(100e6) }, tensors: {} })).toThrow("limit is 100 MB");
});
