import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import writeWorkbook from "write-excel-file/node";
import { toCsv } from "../csv.ts";
import { readSheets } from "./readSheets.ts";
import { keyTable, makeSheet } from "./sheet.ts";
import { summariseRatings } from "./summary.ts";

const SYSTEMS = ["=good", "poor", "twin"];
const sampleOf = (labels) =>
  labels.map((label) => ({
    row: { entities: [{ label }, { label: "Oslo" }], relations: ["home"] },
    questions: { "=good": `Where is ${label}?`, poor: `What ${label}?`, twin: `What ${label}?` },
  }));
const { table, key } = makeSheet(sampleOf(Array.from({ length: 20 }, (_, i) => `Ann, ${i}`)), SYSTEMS, "joint");

const filled = ([good, poor], [header, ...lines] = table) => [
  header,
  ...lines.map((line) => [...line.slice(0, 4), line[3].startsWith("Where") ? good : poor, 3]),
];
const file = (text) => ({ name: "rater.csv", bytes: new TextEncoder().encode(text) });
const read = async (text) => (await readSheets([file(text)])).ratings[0];

test("a sheet names no system, has each wording once, and gives none a place of its own", () => {
  expect(toCsv(table)).not.toMatch(/good|poor|twin/);
  expect(table).toHaveLength(41);
  const firsts = table.filter((_, line) => line % 2 === 1).map(([, , , question]) => question.split(" ")[0]);
  expect(new Set(firsts)).toEqual(new Set(["Where", "What"]));
});

test("the key and the raters' sheets give each system's mean", async () => {
  const tables = [keyTable(key), filled([5, 1]), filled([4, 2]), filled(["", 3])];
  const { keys, ratings } = await readSheets(tables.map((lines) => file(toCsv(lines))));
  expect(keys).toEqual([key]);
  const { criteria, systems, agreement } = summariseRatings(key, ratings);
  expect(criteria).toEqual(["relevance", "fluency"]);
  expect(systems.map(({ name, means }) => [name, ...means.map(({ mean }) => mean)])).toEqual([
    ["=good", 4.5, 3],
    ["poor", 2, 3],
    ["twin", 2, 3],
  ]);
  // Squared differences average 1.6 within an item, and 400 / 99 between any two of the 100 ratings.
  expect(agreement).toEqual([expect.closeTo(1 - 1.6 / (400 / 99), 9), undefined]);
});

test("a sheet reads the same however a spreadsheet saved it", async () => {
  const [header, ...lines] = filled([5, 1]);
  const want = await read(toCsv([header, ...lines]));
  const workbook = await writeWorkbook([header, ...lines]).toBuffer();
  expect((await readSheets([{ name: "rater.csv", bytes: workbook }])).ratings).toEqual([want]);
  for (const text of [
    `\ufeff${Papa.unparse(filled(["5,0", " 1"]), { delimiter: ";" })}`,
    Papa.unparse(
      [header, ...lines.toReversed()].map((line) => ["note", ...line.toReversed()]),
      { delimiter: "\t" },
    ),
    toCsv([["My ratings"], [], header, ...lines, ["Mean", "", "", "", 2.5, 3]]),
  ]) {
    expect(await read(text)).toEqual(want);
  }
});

test("any label leaves the ratings as they were given", async () => {
  const labels = fc.array(fc.string({ unit: fc.constantFrom(..."a1 ,;|\"'=é") }), { minLength: 1 });
  const property = fc.property(labels, async (labels) => {
    const sheet = makeSheet(sampleOf(labels), SYSTEMS, "joint");
    const { systems } = summariseRatings(sheet.key, [await read(toCsv(filled([5, 1], sheet.table)))]);
    expect(systems.map(({ means }) => means[0].mean)).toEqual([5, 1, 1]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test.each([
  { lines: filled([6, 1]), message: /line \d: relevance is “6”/ },
  { lines: filled(["4,5", 1]), message: "whole number" },
  { lines: table, message: "no rating yet" },
  { lines: [...filled([5, 1]), ...filled([4, 1])], message: "line 43 rates" },
  { lines: [...filled([5, 1]), ["q00000000-001"]], message: "another sheet" },
  { lines: [["subject", "relation", "object"]], message: "no rating sheet" },
])("a wrong sheet is refused: $message", ({ lines, message }) => expect(read(toCsv(lines))).rejects.toThrow(message));
