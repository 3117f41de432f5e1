import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openData } from "./openData.ts";
import { splitData } from "./split.ts";

function folder(path) {
  const root = join(process.env.KTG_DATA, path);
  return readdirSync(root, { recursive: true })
    .filter((name) => statSync(join(root, name)).isFile())
    .map((name) => ({ name: `${path}/${name}`, bytes: readFileSync(join(root, name)) }));
}

test.each([
  ["pathquestion/standard", "pathquestion", [9793, 1000, 1000]],
  ["pathquestion", "pathquestion", [9793, 1000, 1000]],
  ["simplequestions/labelled", "simplequestions", [75705, 10817, 21639]],
])("the folder %s gives its standard split", async (path, name, sizes) => {
  const dataset = await openData(folder(path));
  expect(dataset).toMatchObject({ name, skipped: [] });
  expect(Object.values(splitData(dataset, { seed: 1 })).map((rows) => rows.length)).toEqual(sizes);
});

test.each([
  ["ktg", "simplequestions-ktg", 3350 + 7059],
  ["wikidata", "simplequestions-wikidata", 49_202],
])("simplequestions/%s takes its names from the files beside it, and loses no line", async (edition, name, lines) => {
  const dataset = await openData(folder(`simplequestions/${edition}`));
  expect(dataset.name).toBe(name);
  expect(dataset.rows.length + dataset.skipped.length).toBe(lines);
  expect(dataset.skipped.length / lines).toBeLessThan(0.02);
  expect(dataset.rows.filter(({ entities }) => entities.some(({ label }) => /^Q\d{3,}$/.test(label)))).toEqual([]);
});

test("Freebase ids with no names are refused", async () => {
  await expect(openData(folder("simplequestions/freebase"))).rejects.toThrow(/names file.*--wikidata/);
});
