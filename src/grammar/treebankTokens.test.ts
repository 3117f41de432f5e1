import * as fc from "fast-check";
import { expect, test } from "vitest";
import { plainText, treebankTokens } from "./treebankTokens.ts";

const split = (text) =>
  treebankTokens(text, "It")
    .map(({ form }) => form)
    .join(" ");

test.each([
  ["Who is Ada's father?", "Who is Ada 's father ?"],
  ["Who is Ada’s father?!", "Who is Ada ’s father ?!"],
  ["who is ada_lovelace 's father ?", "who is ada_lovelace 's father ?"],
  ["Where does <subj> work?", "Where does <subj> work ?"],
  ["I can't, won't and cannot say.", "I ca n't , wo n't and can not say ."],
  [
    "Is O'Neal's \"well-known\" co-author (Dr. J. Li) in the U.S.?",
    "Is O'Neal 's \" well - known \" co-author ( Dr. J. Li ) in the U.S. ?",
  ],
  ["It cost $1,000.50 at 12:30...", "It cost $ 1,000.50 at 12:30 ..."],
  ["Mail a.b@example.org or see https://example.org/a-b.", "Mail a.b@example.org or see https://example.org/a-b ."],
  ["\ufeffWhere\u00a0is\tZu\u0308rich?", "Where is Zürich ?"],
  ["\x1b[32mWho is 👩‍🔬?\x1b[0m", "Who is 👩‍🔬 ?"],
])("splits %s", (text, want) => expect(split(text)).toBe(want));

test("the tokens and their spaces give the text back", () =>
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: "grapheme" })), (start) => {
      const text = `${start} end`;
      const rejoined = treebankTokens(text, "It").map(({ form, joined }) => (joined ? form : `${form} `));
      expect(rejoined.join("").trimEnd()).toBe(plainText(text));
    }),
    { seed: 1, numRuns: 500 },
  ));

test("an empty sentence and one past the limit are refused by name", () => {
  expect(() => split(" \u200b ")).toThrow("It is empty");
  expect(treebankTokens("a ".repeat(200), "It")).toHaveLength(200);
  expect(() => split("a ".repeat(201))).toThrow("It has more than the limit of 200 tokens");
});
