import { expect, test } from "vitest";
import { workspace } from "./testing/ktg.ts";

const { ktg } = workspace();
const PAIR = ["Which movie did Greta Gerwig direct?", "What film did Greta Gerwig direct"];
const compare = (...args) => JSON.parse(ktg(["kernel", ...args, "--json"]).stdout);

test("tokenPairs has a cell for each pair of tokens, and adds up to dpts", () => {
  const { dpts, tokenPairs } = compare(...PAIR);
  expect(tokenPairs.map((row) => row.length)).toEqual(new Array(7).fill(6));
  expect(tokenPairs.at(-1)).toEqual(new Array(6).fill(0));
  expect(tokenPairs.flat().reduce((sum, share) => sum + share)).toBeCloseTo(dpts, 12);
  expect(dpts).toBeGreaterThan(0.5);
  expect(dpts).toBeLessThan(1);
});

test("case and the question mark do not count", () => {
  expect(compare("Who wrote Emma?", "who wrote emma").dpts).toBe(1);
});

test("--subject makes a name one word, and a decay changes the score", () => {
  const collapsed = compare(...PAIR, "--subject", "greta gerwig");
  expect(collapsed.a[3]).toMatchObject({ isSubject: true, upos: "PROPN", deprel: "nsubj" });
  expect(collapsed.tokenPairs).toHaveLength(6);
  expect(compare(...PAIR, "--subject", "greta gerwig", "--mu", "0.1").dpts).not.toBeCloseTo(collapsed.dpts, 2);
});

test("the report names the scores and the soft matches", () => {
  const { stdout } = ktg(["kernel", ...PAIR, "--subject", "Greta Gerwig"]);
  expect(stdout).toMatch(/^DPTS \d+\.\d\d {2}sentence BLEU/);
  expect(stdout).toMatch(/movie ~ film \(sim 0\.\d\d\)/);
});

test.each([
  { args: ["", "Who?"], status: 1, message: "The first question is empty" },
  {
    args: ["Who?", "why ".repeat(201)],
    status: 1,
    message: "The second question has more than the limit of 200 tokens",
  },
  { args: ["Who?"], status: 2, message: "missing required argument" },
  { args: ["Who?", "Why?", "--lambda", "2"], status: 2, message: "at most 1" },
])("$message", ({ args, status, message }) => {
  expect(ktg(["kernel", ...args])).toMatchObject({ status, stdout: "", stderr: expect.stringContaining(message) });
});
