import { expect, test } from "vitest";
import { scoreTexts } from "../../metrics/score.ts";
import { loadAsset } from "../testing/rows.ts";
import { fingerprint } from "./published.ts";
import { reportOn } from "./report.ts";

const row = (subject, relation, answer, question) => ({
  entities: [{ label: subject }, { label: answer }],
  relations: [relation],
  question,
});

const rows = [
  row("Ada", "home", "Leeds", "where does Ada live now ?"),
  row("Bo", "home", "Oslo", "where does Bo live now ?"),
  row("Cy", "boss", "Dee", "who is the boss of Cy ?"),
  row("Eve", "boss", "Flo", "who is the boss of Eve ?"),
];
const training = [row("Ada", "home", "York", "In which town is Ada at home?")];
const FAULTY = ["Where does Ada live now?", "What is the home of Bo?", "Who is the boss?", "Who is Flo to Eve?"];
const PERFECT = rows.map(({ question }) => question.replace(" ?", "?").replace("w", "W"));

const report = await reportOn(
  { name: "toy", split: "test", rows, training },
  Object.entries({ faulty: FAULTY, perfect: PERFECT }).map(([name, questions]) => ({
    name,
    questions,
    decode: "beam",
  })),
  { tokenisation: "words", loadAsset },
);
const [faulty, perfect] = report.models;

test("the scores are the plain metrics, within their intervals", () => {
  const plain = scoreTexts(
    FAULTY,
    rows.map(({ question }) => [question]),
    "words",
  );
  for (const [metric, value] of Object.entries(plain)) {
    const [low, high] = faulty.scores[`${metric}Interval`];
    expect(faulty.scores[metric]).toBeCloseTo(value, 12);
    expect([low < value, value < high]).toEqual([true, true]);
  }
  expect([perfect.scores.bleu4, perfect.scores.dpts]).toEqual([expect.closeTo(1, 6), expect.closeTo(1, 6)]);
  expect(perfect.lead.bleu4).toBeCloseTo(1 - report.baselines[perfect.lead.over].bleu4, 6);
});

test("each fault is counted, and leads to its row", () => {
  expect(faulty.scores).toMatchObject({ interrogativeAccuracy: 0.75, subjectCoverage: 0.75, answerLeaks: 0.25 });
  const found = ["interrogative", "subject", "leak"].map((fault) =>
    faulty.worst[fault].map(({ question }) => question),
  );
  expect(found).toEqual(FAULTY.slice(1).map((question) => [question]));
  expect(faulty.worst.all.at(-1).question).toBe(FAULTY[0]);
  expect(perfect.scores.diversity.distinctQuestions).toBe(0.5);
});

test("slices tell what the training rows have", () => {
  expect(Object.fromEntries(report.slices.map(({ name, rows }) => [name, rows]))).toEqual({
    boss: 2,
    home: 2,
    "1 hop": 4,
    "relations seen": 2,
    "relations unseen": 2,
    "subject seen": 1,
    "subject unseen": 3,
    "whole path unseen": 4,
  });
  expect(report.slices.find(({ name }) => name === "subject seen").models[0].bleu4).toBeCloseTo(1, 6);
});

test("templates come from the training rows alone, and the gold questions are printed like a model's", () => {
  const { questions } = report.sample.find(({ row }) => row === rows[1]);
  expect(questions["consensus templates"]).toBe("In which town is Bo at home?");
  expect(questions["gold question"]).toBe(questions.perfect);
});

test("published figures need the very same questions", () => {
  expect(report.published).toEqual([]);
  expect(fingerprint(PERFECT.toReversed())).toBe(fingerprint(rows.map(({ question }) => question)));
  expect(fingerprint(PERFECT.slice(1))).not.toBe(fingerprint(PERFECT));
});
