import { expect, test } from "vitest";
import { useEngines } from "../../engine/testing/engines.ts";
import { evaluate } from "../../lab/evaluate.ts";
import { openGenerator } from "../../lab/generate.ts";
import { loadAsset, toyRows, trainToy } from "../../lab/testing/rows.ts";
import { sentenceBleu } from "../../metrics/bleu.ts";
import { goldRows } from "../gold.ts";
import { PathVectors } from "./pathVectors.ts";
import { grammarRule, oneLineRule } from "./rules.ts";
import { select } from "./selector.ts";
import { mineTemplates, templateWriter } from "./templates.ts";

const engines = useEngines("wasm");

const path = (text, question) => {
  const cells = text.split("|");
  return {
    entities: cells.filter((_, i) => i % 2 === 0).map((label) => ({ label })),
    relations: cells.filter((_, i) => i % 2),
    question,
  };
};
const writerFor = (...questions) =>
  templateWriter(mineTemplates(goldRows(questions.map((question) => path("Emma|author|Austen", question)))), "words");
const DUNE = path("Dune|author|Herbert");

test.each([
  ["a|place_of_birth|b", "where is the place of birth of <subj>", "what is the place of birth of <subj>"],
  [
    "a|nationality|b|spouse|c",
    "who is the spouse of the nationality of <subj>",
    "what is the spouse of <subj> 's nationality",
  ],
  [
    "a|x/y/genre|b|label|c|size|d",
    "what is the size of the label of the genre of <subj>",
    "what is the size of label of <subj> 's genre",
  ],
  ["a|flows through|b", "<subj> flows through what", "what is the flows through of <subj>"],
])("the rules word %s", (text, grammar, oneLine) => {
  expect([grammarRule(path(text)).join(" "), oneLineRule(path(text)).join(" ")]).toEqual([grammar, oneLine]);
});

test("mining counts equal templates, and drops those that spell the answer", () => {
  const rows = ["Who wrote Emma?", "who wrote emma", "Did Austen write Emma?", "Emma is by whom?"];
  expect(mineTemplates(goldRows(rows.map((question) => path("Emma|author|Austen", question))))).toEqual([
    [
      "author",
      [
        ["who wrote <subj>", 2],
        ["<subj> is by whom", 1],
      ],
    ],
  ]);
});

test("the consensus template has the highest expected BLEU, which the commonest need not have", () => {
  const questions = [
    "Emma by",
    "Emma by",
    "who is the author of Emma",
    "who is the writer of Emma",
    "who was the author of Emma",
  ];
  const { tokens, origin, references } = writerFor(...questions)(DUNE);
  expect([tokens.join(" "), origin]).toEqual(["who is the author of <subj>", "mined"]);
  const words = (text) => text.split(" ");
  const wanted =
    questions.reduce((sum, question) => sum + sentenceBleu(words("who is Emma"), [words(question)]), 0) / 5;
  expect(references.score(words("who is <subj>"))).toBeCloseTo((3 / 6) * wanted, 12);
});

test("a question that is left out does not come back as its own template", () => {
  expect(writerFor("Who wrote Emma?", "Who penned Emma?")(DUNE, ["who", "penned", "<subj>"]).tokens[1]).toBe("wrote");
  expect(writerFor("Who wrote Emma?")(DUNE, ["who", "wrote", "<subj>"]).origin).toBe("rule");
});

test("the selector gives a template no credit for matching itself, and ties go to the template", () => {
  const template = writerFor("who wrote the book Emma", "who penned the novel Emma")(DUNE);
  expect(select(template, "who wrote the novel <subj>".split(" "), true).winner).toBe("network");
  expect(select(template, template.tokens, true).winner).toBe("template");
});

test("with no contest, a mined template wins, then a network that knows the path, then the rule", () => {
  const [mined, rule] = [writerFor("Who wrote Emma?")(DUNE), writerFor()(DUNE)];
  const verdicts = [select(mined, ["x"], true), select(rule, ["x"], true), select(rule, ["x"], false)];
  expect(verdicts).toEqual([{ winner: "template" }, { winner: "network" }, { winner: "template" }]);
});

test("an unseen entity is estimated from its neighbour, and is zero without one", () => {
  const axis = (index) => Float32Array.from({ length: 200 }, (_, i) => Number(i === index));
  const vectors = new PathVectors({
    entities: ["known"],
    relations: ["r"],
    entityVectors: axis(0),
    relationVectors: axis(1),
  });
  const directions = (text) => {
    const x = vectors.stack([vectors.read(path(text))], 3);
    return [0, 400].map((at) => [x[at], x[at + 1]].map(Math.sign));
  };
  expect(directions("known|r|new")).toEqual([
    [1, 0],
    [1, 1],
  ]);
  expect(directions("new|r|known")).toEqual([
    [1, -1],
    [1, 0],
  ]);
  expect(directions("new|r|?")).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test("a run ends with one feedback round, which is kept unless validation BLEU-4 falls", async () => {
  const { model, events } = await trainToy(engines.wasm, { system: "joint", epochs: 10 });
  const { kind, added, before, after, kept } = events.at(-1);
  expect(kind).toBe("feedback");
  expect(added).toBeGreaterThan(0);
  expect(before).toBe(Math.max(...model.about.history.map(({ bleu4 }) => bleu4)));
  expect(kept).toBe(after >= before);
  expect(model.about.feedback).toEqual(events.at(-1));
});

test("the joint model's questions do not depend on the gold ones, which only the oracle sees", async () => {
  const generator = openGenerator(engines.wasm, (await trainToy(engines.wasm, { system: "joint", steps: 30 })).model);
  const rows = toyRows(20, 5);
  expect(await generator.generate(rows)).toEqual(
    await generator.generate(rows.map((row) => ({ ...row, question: "Other?" }))),
  );
  const result = await evaluate(generator, { name: "toy", split: "test", rows }, { tokenisation: "words", loadAsset });
  generator.close();
  expect(Object.keys(result.baselines)).toEqual(["one-line rule", "grammar rule", "consensus templates"]);
  expect(result.joint.oracleUpperBound.rougeL).toBeGreaterThanOrEqual(result.rougeL);
  expect(result.bleu4Interval[0]).toBeLessThan(result.bleu4);
  expect(result.bleu4Interval[1]).toBeGreaterThan(result.bleu4);
});

test("a graph with no questions trains the network on the grammar rule's", async () => {
  const train = toyRows(60).map(({ entities, relations }) => ({ entities, relations }));
  const { model } = await trainToy(engines.wasm, { system: "joint", steps: 120, width: 32 }, { train, valid: [] });
  expect(model.about.generatedQuestions).toBe(true);
  const generator = openGenerator(engines.wasm, model);
  const [{ selection }] = await generator.generate([DUNE]).finally(generator.close);
  expect(selection.network.question).toBe("Who is the author of Dune?");
});

test("a relation finds its templates in another spelling", () => {
  const { tokens, origin } = writerFor("Who penned Emma?")(path("Dune|www.freebase.com/Author|Herbert"));
  expect([tokens[1], origin]).toEqual(["penned", "mined"]);
});

test.each(["^author", "~author", "_author", "!author"])("%s does not get the templates of its inverse", (relation) => {
  expect(writerFor("Who penned Emma?")(path(`Herbert|${relation}|Dune`)).origin).toBe("rule");
});
