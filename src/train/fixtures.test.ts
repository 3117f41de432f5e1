import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useEngines } from "../engine/testing/engines.ts";
import { openGenerator } from "../lab/generate.ts";
import { trainToy } from "../lab/testing/rows.ts";
import { readModel } from "./modelFile.ts";

// Each fixture is a tiny model that a release wrote, and that has learnt these rows by heart.
// The tuned weights of ktg-original-1 are zeros, so only the original in it can answer.
const FOLDER = new URL("fixtures/", import.meta.url);
const read = (name) => readFileSync(new URL(name, FOLDER));
const rows = JSON.parse(read("rows.json"));
const engines = useEngines("wasm");

test.each(readdirSync(FOLDER).filter((name) => name.endsWith(".safetensors")))("%s still answers", async (name) => {
  const generator = openGenerator(engines.wasm, readModel(read(name)));
  const written = await generator.generate(rows, { decode: "greedy" }).finally(generator.close);
  expect(written.map((own) => (own.selection?.network ?? own).question)).toEqual(rows.map(({ question }) => question));
});

test("a run that was saved in format 1 still resumes", async () => {
  const resume = readModel(read("ktg-1.safetensors"));
  const { losses } = await trainToy(engines.wasm, { steps: 252 }, { train: rows, valid: [], resume });
  expect(losses).toHaveLength(2);
  expect(Math.max(...losses)).toBeLessThan(1);
});
