import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { beforeAll, expect, test } from "vitest";
import { readModel } from "../lab/models.ts";
import { jsonLines, STARTER, workspace } from "./testing/ktg.ts";

const { ktg, path, write } = workspace();
const WASM = ["--backend", "wasm", "--threads", "1"];
const TINY = [...WASM, "--width", "16", "--learning-rate", "0.02"];
const MODEL = [...WASM, "--model", "tiny", "--decode", "beam"];

let trained;
beforeAll(() => {
  trained = ktg(["train", STARTER, "--out", "tiny", "--steps", "60", "--json", ...TINY]);
});

test("train reports its run, leaves the test file out, and writes the same model from the same seed", () => {
  const result = JSON.parse(trained.stdout);
  expect(Object.keys(result)).toEqual(["steps", "seconds", "rowsPerSecond", "loss", "validBleu4"]);
  expect(result.steps).toBe(60);
  expect(trained.stderr).toContain("test.jsonl is the test split, and is not used");
  ktg([
    "train",
    `${STARTER}/train.jsonl`,
    "--valid",
    `${STARTER}/valid.jsonl`,
    "--out",
    "again",
    "--steps",
    "60",
    ...TINY,
  ]);
  expect(readFileSync(path("again")).equals(readFileSync(path("tiny")))).toBe(true);
});

test("train refuses an output that it cannot or must not write, before it trains", () => {
  const data = write("quiz.tsv", "Ada\tjob\twriter\tWhat is Ada?\n");
  for (const out of ["absent/model", ".", data]) {
    expect(ktg(["train", data, "--out", out])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^error: .*--out/),
    });
  }
});

test("KTG's switches reach the model file", () => {
  const switches = ["--describe", "--copy-any-entity", "--no-word-vectors", "--without", "knowledge", "--alpha", "2"];
  ktg(["train", `${STARTER}/valid.jsonl`, "--out", "switched", "--steps", "1", ...switches, ...TINY]);
  expect(readModel(readFileSync(path("switched")))).toMatchObject({
    architecture: { describe: true, copyAnyEntity: true, without: ["knowledge"] },
    about: { settings: { wordVectors: false, alpha: 2 } },
  });
  const scored = ktg(["evaluate", `${STARTER}/valid.jsonl`, "--described-references", ...MODEL, "--model", "switched"]);
  expect(scored.stdout).toContain("|refs:described");
});

test("the joint model trains on a graph with no questions, and is scored with its parts", () => {
  const joint = ["--system", "joint", "--variant", "lstm", "--epochs", "1", ...TINY];
  const { stderr } = ktg(["train", `${STARTER}/graph.csv`, "--out", "joint", ...joint]);
  expect(stderr).toMatch(
    /grammar rule writes[^]*TransE: (\d+) of \1 epochs[^]*Feedback with[^]*holds the entity names/,
  );
  expect(readModel(readFileSync(path("joint")))).toMatchObject({
    architecture: { variant: "lstm" },
    about: { generatedQuestions: true },
  });
  const { stdout } = ktg(["evaluate", `${STARTER}/valid.jsonl`, "--slices", "--worst", ...MODEL, "--model", "joint"]);
  for (const text of ["its network alone", "sees the answer key", "consensus templates", "1 hop", "  gold  "]) {
    expect(stdout).toContain(text);
  }
});

test("generate asks about each row in order, with every answer", () => {
  const { stdout } = ktg(
    ["generate", "-", "--format", "jsonl", "-n", "2", ...MODEL],
    "Ada|child|Anne\nBo|job|cook\nAda|child|Ralph",
  );
  expect(jsonLines(stdout)).toMatchObject([
    {
      question: expect.stringContaining("Ada"),
      alternatives: { length: 1 },
      answer: "Anne",
      answers: ["Anne", "Ralph"],
    },
    { question: expect.stringContaining("Bo"), relations: ["job"], answers: ["cook"] },
    { answer: "Ralph" },
  ]);
});

test("no CSV cell runs as a formula, and a negative number stays one", () => {
  const { stdout } = ktg([
    "generate",
    "--triple",
    "=1+1 | r | @b",
    "--triple",
    "@B | r | -5",
    "--format",
    "csv",
    ...MODEL,
  ]);
  expect(Papa.parse(stdout.trim(), { header: true }).data).toMatchObject([
    { subject: "'=1+1", object: "'@b", answer: "-5" },
  ]);
});

test("with no model named, generate uses the shipped one", () => {
  expect(ktg(["generate", "--triple", "Odile Varga | place of birth | Lisbon"]).stdout).toMatch(
    /^.*Odile Varga.*\?\n$/,
  );
});

test("evaluate scores what generate prints", () => {
  const file = `${STARTER}/valid.jsonl`;
  const scores = JSON.parse(ktg(["evaluate", file, "--train", STARTER, "--json", ...MODEL]).stdout);
  const gold = jsonLines(readFileSync(file, "utf8")).map(({ question }) => question);
  const printed = ktg(["generate", file, ...MODEL]).stdout;
  const { bleu4, meteor, rougeL } = JSON.parse(
    ktg(["score", "-", write("gold.txt", gold.join("\n")), "--json"], printed).stdout,
  );
  expect(rougeL).toBeGreaterThan(0.2);
  expect(scores).toMatchObject({
    bleu4,
    meteor,
    rougeL,
    signature: expect.stringContaining(`starter/valid|n:${gold.length}`),
    baselines: { "consensus templates": { bleu4: expect.any(Number) } },
    slices: expect.arrayContaining([expect.objectContaining({ name: "subject unseen", rows: gold.length })]),
  });
});

test("bench names what it timed", () => {
  const timing = JSON.parse(ktg(["bench", STARTER, "--steps", "2", "--width", "16", "--json", ...WASM]).stdout);
  expect(timing).toMatchObject({ backend: "wasm", threads: 1, rowsPerSecond: expect.any(Number) });
});

test("evaluate says when the template baseline has only the model file's shared templates", () => {
  const runEvaluation = (...extra) => ktg(["evaluate", `${STARTER}/valid.jsonl`, "--json", ...MODEL, ...extra]);
  const [stored, mined] = [runEvaluation(), runEvaluation("--train", STARTER)];
  expect(stored.stderr).toContain("For the full baseline, add --train");
  expect([stored, mined].map(({ stdout }) => JSON.parse(stdout).templateMinSubjects)).toEqual([3, undefined]);
});
