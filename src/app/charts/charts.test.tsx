import { expect, test } from "vitest";
import { AttentionMap } from "./AttentionMap.tsx";
import { BarChart } from "./BarList.tsx";
import { BeamTree } from "./BeamTree.tsx";
import { CopyGates } from "./CopyGates.tsx";
import { fitText, textWidth } from "./fitText.ts";
import { IntervalChart } from "./IntervalChart.tsx";
import { LineChart } from "./LineChart.tsx";
import { PathChart } from "./PathChart.tsx";
import { layOutPath } from "./pathItems.ts";
import { svgText } from "./testing/svgText.ts";
import { TreeMatchChart } from "./TreeMatchChart.tsx";
import { layOutWords } from "./wordColumns.ts";
import { WordHeads } from "./WordHeads.tsx";
import { WordTypeBars } from "./WordTypeBars.tsx";

const WIDTH = 640;

const row = {
  entities: [{ label: "Dune <1965>", description: "novel" }, { label: "Frank Herbert" }],
  relations: ["book/written_by"],
};

function step(text, type, probability, [entity, relation, ordinary], subjectAttention, gate) {
  const shares = { interrogative: 0, entity: 0, relation: 0, ordinary: 0, [type]: 1 };
  const attention = { entityAttention: [subjectAttention, 1 - subjectAttention], relationAttention: [1] };
  return { text, type, probability, shares, types: { entity, relation, ordinary }, gate, ...attention };
}

const head = Object.entries({ what: 0.1, who: 0.8, none: 0.1 }).map(([word, probability]) => ({ word, probability }));
const steps = [
  { ...step("Who", "interrogative", 0.8, [0.5, 0, 0.5], 0.05, 0.6), head },
  step("wrote", "relation", 0.5, [0, 0.75, 0.25], 0.5, 0.2),
  step("Dune <1965>", "entity", 0.95, [0.95, 0, 0.05], 0.9, 0.9),
  step("?", "ordinary", 0.004, [0, 0, 1], 0.25, 0.5),
];
const words = { layout: layOutWords(steps, WIDTH), active: 2 };

const beam = [
  [-1, "What", 0.2, "continued", false],
  [-1, "Who", 0.8, "continued", true],
  [0, "is", 0.5, "dropped", false],
  [1, "wrote", 0.5, "continued", true],
  [3, "?", 0.9, "finished", true],
].map(([parent, text, probability, fate, chosen]) => ({ parent, text, probability, logProbability: -1, fate, chosen }));

const loss = { name: "Loss", colour: "teal", points: [4, 2.5, 2].map((value, index) => [50 * index, value]) };

const estimate = { name: "Run 1", colour: "teal", value: 41, interval: [38.5, 44] };

const treeWith = (verb) => [
  { form: "Who", upos: "PRON", head: 2, deprel: "nsubj" },
  { form: verb, upos: "VERB", head: 0, deprel: "root" },
  { form: "Dune", upos: "PROPN", head: 2, deprel: "obj", isSubject: true },
];
const leading = [
  { a: 1, b: 1, contribution: 0.5, sim: 0.75 },
  { a: 0, b: 0, contribution: 0.125, sim: 1 },
];
const comparison = { a: treeWith("wrote"), b: treeWith("penned"), leading };

const CHARTS = {
  treeMatchChart: <TreeMatchChart comparison={comparison} available={WIDTH} highlight={{}} />,
  intervalChart: <IntervalChart label="BLEU-4" estimates={[estimate]} width={WIDTH} />,
  wordHeads: <WordHeads {...words} forced={1} />,
  wordTypeBars: <WordTypeBars {...words} />,
  copyGates: <CopyGates {...words} />,
  attentionMap: <AttentionMap {...words} row={row} />,
  pathChart: <PathChart {...words} path={layOutPath(row, WIDTH)} showsKnowledge />,
  beamTree: <BeamTree nodes={beam} available={WIDTH} />,
  barChart: <BarChart bars={[{ label: "place of birth", share: 0.25, value: "25%" }]} width={WIDTH} />,
  lineChart: <LineChart label="Loss" series={[loss]} width={WIDTH} height={160} xMax={200} xLabel="Updates" />,
};

test.each(Object.entries(CHARTS))("%s is drawn as before", async (name, chart) => {
  await expect(svgText(chart)).toMatchFileSnapshot(`snapshots/${name}.svg`);
});

test.each(["x".repeat(300), "東京".repeat(50), "👩‍🔬".repeat(50)])(
  "a long text is cut between characters to fit",
  (text) => {
    const fitted = fitText(text, 100);
    expect(textWidth(fitted)).toBeLessThanOrEqual(100);
    expect(fitted).toMatch(/^(x|東|京|👩‍🔬)+…$/u);
  },
);

test("a path of five hops keeps its boxes apart on a phone", () => {
  const entities = [..."abcdef"].map((label) => ({ label }));
  const { width, boxes } = layOutPath({ entities, relations: Array(5).fill("y".repeat(300)) }, 320);
  boxes.forEach((box, index) => expect(box.x + box.width).toBe(boxes[index + 1]?.x ?? width));
  expect(Math.min(...boxes.map((box) => box.width))).toBeGreaterThan(90);
});
