import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { goldRows } from "../../src/models/gold.ts";
import { leakTest } from "../../src/models/leaks.ts";
import { levels } from "../../src/text/words.ts";
import { composeCorpus } from "./compose.ts";
import { IDIOMS, OPEN, TYPED } from "./relations.ts";

const { train, valid } = composeCorpus(1, 8000);
const nameOf = (relation) => levels(relation).flat().join(" ");

test("a seed always gives the same rows, and another seed gives others", () => {
  expect(composeCorpus(2, 200)).toEqual(composeCorpus(2, 200));
  expect(composeCorpus(2, 200).train).not.toEqual(composeCorpus(3, 200).train);
});

test("every question names its subject verbatim, and no other entity", () => {
  const faulty = goldRows([...train, ...valid]).filter(
    ({ row, tokens, subjectFound }) =>
      !subjectFound || !row.question.includes(row.entities[0].label) || leakTest(row)(tokens),
  );
  expect(faulty).toEqual([]);
});

test("half of the validation rows hold a relation that training lacks", () => {
  const seen = new Set(train.flatMap((row) => row.relations.map(nameOf)));
  const heldOut = valid.filter((_, i) => i % 2 === 0);
  expect(heldOut).toHaveLength(100);
  expect(heldOut.filter((row) => row.relations.every((relation) => seen.has(nameOf(relation))))).toEqual([]);
});

test("the second half of the check set has relations that the lexicon lacks", () => {
  const known = new Set(
    [...IDIOMS, ...TYPED, ...OPEN].flatMap(({ namings }) => namings.map(({ name }) => nameOf(name))),
  );
  const lines = readFileSync("bench/checkSet.txt", "utf8").split("\n");
  const paths = lines.filter((line) => line && !line.startsWith("#"));
  const relationsOf = (path) => path.split(" | ").filter((_, i) => i % 2 === 1);
  expect(paths).toHaveLength(150);
  expect(paths.slice(75).filter((path) => relationsOf(path).every((name) => known.has(nameOf(name))))).toEqual([]);
});

test("every naming has five or more questions, and each template has one subject", () => {
  const faulty = [...IDIOMS, ...TYPED, ...OPEN].flatMap(({ namings, to }) =>
    namings
      .filter(({ wording }) =>
        [...new Set(to)].map(wording).some(({ questions, phrases }) => {
          const subjects = [...questions, ...phrases].map((text) => text.match(/\bS\b/g)?.length);
          return questions.length < 5 || subjects.some((count) => count !== 1);
        }),
      )
      .map(({ name }) => name),
  );
  expect(faulty).toEqual([]);
});
