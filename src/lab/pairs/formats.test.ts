import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { checkRow } from "../../data/checkRow.ts";
import { open } from "../../data/testing/files.ts";
import { leftOutMessage, pairWriter } from "./formats.ts";
import { traitsOf } from "./topics.ts";

const PIECES = [
  ...'Ann Oslo é 東京 007 -5 1e3 =1+1 +x @a \'=b \' " "" , ; | # / _ ( ) [ ] { \\ ? <end> -> subject \u2028'.split(" "),
  ...[" ", " ", "  ", " | ", "# ", "<img src=x onerror=alert(1)>", "jane_doe@acme.com", "%", "%2F"],
];
const oddText = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
const plainText = fc.constantFrom(
  "Ann Lee",
  "Oslo",
  "Washington, D.C.",
  "Émile (poet)",
  "-5",
  "007",
  "=1+1",
  "<b>x</b>",
  "AC/DC",
  "C#",
  "my_func",
  "jane_doe@acme.com",
  "https://example.org/a_b%2Fc#d",
);

function somePairs(text, mostHops) {
  const entity = fc.record({ label: text, id: text, description: text, domain: text }, { requiredKeys: ["label"] });
  const pair = fc
    .integer({ min: 1, max: mostHops })
    .chain((hops) =>
      fc.record({
        entities: fc.array(entity, { minLength: hops + 1, maxLength: hops + 1 }),
        relations: fc.array(
          text.map((name) => `has ${name}`),
          { minLength: hops, maxLength: hops },
        ),
        answers: fc.array(text, { maxLength: 2 }),
        opening: fc.constantFrom("Who is ", ""),
      }),
    )
    // Pairs are made of rows that a reader gave.
    .map(({ opening, ...row }) => checkRow({ ...row, question: `${opening}${row.entities[0].label}?` }))
    .filter((row) => typeof row !== "string")
    .map(({ entities, relations, question, answers = [] }) => ({
      row: { entities, relations },
      question,
      answers: [...new Set([entities.at(-1).label, ...answers])],
      alternatives: [],
      flags: [],
    }));
  return fc.array(pair, { minLength: 1, maxLength: 6 });
}

async function exported(format, pairs) {
  const mostHops = Math.max(...pairs.map(({ row }) => row.relations.length));
  const traits = traitsOf(
    pairs.flatMap(({ row, answers }) => [...row.entities, ...answers.map((label) => ({ label }))]),
  );
  const { header, write } = pairWriter(format, { mostHops, ...traits, merged: true });
  // Two batches, as in a long run.
  const batches = [await write(pairs.slice(0, 2)), await write(pairs.slice(2))];
  const leftOut = batches.flatMap((batch) => batch.leftOut);
  const text = [header ?? [], ...batches.map(({ lines }) => lines)].flat().join("\n");
  return { text, leftOut, kept: pairs.filter((pair) => !leftOut.includes(pair)) };
}

const check = (pairs, holds) => fc.assert(fc.property(pairs, holds), { seed: 1, numRuns: 150 });
const labelsOf = ({ entities }) => entities.map(({ label }) => label);

test.each(["jsonl", "csv"])("%s reads back with every value unchanged", (format) =>
  check(somePairs(oddText, 3), async (pairs) => {
    const { rows } = await open((await exported(format, pairs)).text);
    expect(rows).toEqual(pairs.map(({ row, question, answers }) => ({ ...row, question, answers })));
  }),
);

const BENCHMARKS = [
  {
    format: "pathquestion",
    hops: 3,
    lines: ({ row, question, answers }) => [[labelsOf(row), row.relations, question, answers]],
  },
  {
    format: "simplequestions",
    hops: 1,
    lines: ({ row, question, answers }) =>
      answers.map((answer) => [[row.entities[0].label, answer], row.relations, question, undefined]),
  },
];

test.each(BENCHMARKS)("$format reads back unchanged, but for the pairs that it reports", ({ format, hops, lines }) =>
  check(somePairs(fc.oneof(oddText, plainText), hops), async (pairs) => {
    const { text, kept } = await exported(format, pairs);
    const rows = text ? (await open(text)).rows : [];
    expect(rows.map((row) => [labelsOf(row), row.relations, row.question, row.answers])).toEqual(kept.flatMap(lines));
  }),
);

test.each(BENCHMARKS)("$format holds names with separators, formulas and markup", ({ format, hops }) =>
  check(somePairs(plainText, hops), async (pairs) => {
    expect((await exported(format, pairs)).leftOut).toEqual([]);
  }),
);

test.each([
  ["csv", ","],
  ["simplequestions", "\t"],
  ["pathquestion", "\t"],
])("no cell of %s starts a formula", (format, delimiter) =>
  check(somePairs(oddText, 1), async (pairs) => {
    const { text } = await exported(format, pairs);
    const cells = format === "csv" ? Papa.parse(text, { delimiter }).data.flat() : text.split(/[\t\n]/);
    expect(cells.filter((cell) => /^[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  }),
);

const pairOf = (subject, answers) => ({
  row: { entities: [{ label: subject }, { label: answers[0] }], relations: ["member"] },
  question: `Who is in ${subject}?`,
  answers,
  alternatives: [],
  flags: [],
});

test("the benchmarks' lines look like the benchmarks' own", async () => {
  const pairs = [pairOf("Duo Nord", ["Ann Lee", "Bo"])];
  expect((await exported("pathquestion", pairs)).text).toBe(
    "Who is in Duo_Nord?\tAnn_Lee(Ann_Lee/Bo/)\tDuo_Nord#member#Ann_Lee#<end>#Ann_Lee",
  );
  expect((await exported("simplequestions", pairs)).text).toBe(
    "Duo Nord\tmember\tAnn Lee\tWho is in Duo Nord?\nDuo Nord\tmember\tBo\tWho is in Duo Nord?",
  );
});

test("separators in names are escaped, and a header keeps underscores where no name has a space", async () => {
  const pairs = [pairOf("C#_fans", ["AC/DC"])];
  expect((await exported("pathquestion", pairs)).text).toBe(
    "Who is in C%23%5Ffans?\tAC%2FDC(AC%2FDC/)\tC%23%5Ffans#member#AC%2FDC#<end>#AC%2FDC",
  );
  expect((await exported("simplequestions", pairs)).text).toBe(
    "subject\trelation\tobject\tquestion\nC#_fans\tmember\tAC/DC\tWho is in C#_fans?",
  );
});

test.each([
  ["give up", "means", "stop"],
  ["author", "writes", "book"],
])("SimpleQuestions lines get a header where the reader would ask about %s", async (subject, relation, object) => {
  const pair = pairOf(subject, [object]);
  pair.row.relations = [relation];
  const pairs = [pair, pairOf("look after", ["Bo"])];
  const { text, leftOut } = await exported("simplequestions", pairs);
  expect([leftOut, (await open(text)).rows.map(labelsOf)]).toEqual([[], pairs.map(({ row }) => labelsOf(row))]);
});

test("a value that a format cannot hold is named, and the other pairs are written", async () => {
  const pairs = [pairOf("Duo", ["<end>"]), pairOf("Trio", ["Bo"])];
  const { kept, leftOut } = await exported("pathquestion", pairs);
  expect(kept).toEqual([pairs[1]]);
  expect(leftOutMessage("pathquestion", 1, leftOut[0])).toMatch(/^1 pair was left out, such as “Who is in Duo\?”/);
  expect(() => pairWriter("simplequestions", { mostHops: 2 })).toThrow("one hop only");
});
