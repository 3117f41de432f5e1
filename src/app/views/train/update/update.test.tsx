import { expect, test } from "vitest";
import { svgText } from "../../../charts/testing/svgText.ts";
import { BatchStrip } from "./BatchStrip.tsx";
import { ModelDiagram } from "./ModelDiagram.tsx";
import { PARTS } from "./parts.ts";
import { WordLosses, wordsInView } from "./WordLosses.tsx";

const row = { entities: [{ label: "Dune" }, { label: "Frank Herbert" }], relations: ["book/written_by"] };

const step = (predicted, probability) => ({
  probability,
  alternatives: [{ text: predicted, probability: 0.6 }],
  types: { entity: 0.1, relation: 0.2, ordinary: 0.7 },
  entityAttention: [0.75, 0.25],
  relationAttention: [1],
});
const words = [
  { text: "wrote", goldType: "relation", loss: 3, typeLoss: 1, before: step("is", 0.05), after: step("wrote", 0.6) },
  { text: "Dune", goldType: "entity", loss: 5, typeLoss: 2, before: step("the", 0.007), after: step("the", 0.006) },
];
const diagram = { row, word: words[0], wordIndex: 0, phase: "gradient" };
const gradientNorms = { embeddings: 0.5, fact: 1, decoder: 3, start: 4, words: 2 };

const CHARTS = {
  modelDiagram: <ModelDiagram {...diagram} parts={PARTS.ktg} gradientNorms={gradientNorms} />,
  wordLosses: <WordLosses words={words} alpha={0.5} phase="update" available={400} selected={1} />,
  batchStrip: <BatchStrip values={[0.2, -0.1, 0]} label="Advantage" width={200} selected={0} />,
};

test.each(Object.entries(CHARTS))("%s is drawn as before", async (name, chart) => {
  await expect(svgText(chart)).toMatchFileSnapshot(`snapshots/${name}.svg`);
});

test("the words in view are those whose columns fit, and at least one", () => {
  expect([0, 250, 400].map((width) => wordsInView(words, width))).toEqual([1, 1, 2]);
});
