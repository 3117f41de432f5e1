import { readFile } from "node:fs/promises";
import { randomStream } from "../../random.ts";
import { resolveSettings } from "../settings.ts";
import { startRun } from "../train.ts";

export const loadAsset = (path) => readFile(new URL(`../../../public/${path}`, import.meta.url));

const PATTERNS = [
  [["people/person/place_of_birth"], ["Where was # born?", "What is the place of birth of #?"]],
  [["author"], ["Who wrote #?", "Name the author of #."]],
  [
    ["spouse", "employer"],
    ["Where does the spouse of # work?", "Who is #'s spouse's employer?"],
  ],
  [["how"], ["# works how?"]],
  [["owned by", "founder", "who knows", "spouse", "author"], ["In which book is # owned?"]],
];

/** Made-up rows that use every part of the models: hierarchies, long paths, knowledge, and odd openings. */
export function toyRows(count, seed = 1) {
  const random = randomStream(seed);
  const choose = (items) => items[Math.floor(random() * items.length)];
  const entity = () => ({
    label: `${choose(["Alpha", "Beta", "Gamma"])} ${Math.floor(random() * 50)}`,
    ...(random() < 0.5 && { description: choose(["old river town", "English poet"]) }),
    ...(random() < 0.5 && { domain: choose(["human", "human settlement"]) }),
  });
  return Array.from({ length: count }, (_, i) => {
    const [relations, questions] = PATTERNS[i % PATTERNS.length];
    const entities = [entity(), ...relations.map(entity)];
    return { entities, relations, question: choose(questions).replace("#", entities[0].label) };
  });
}

export const TOY_CLASSES = {
  noun: "",
  person: "spouse",
  adjective: "",
  nounOrVerb: "",
  verbOrNoun: "",
  verb: "own inhibit",
};

export function toyRun(engine, settings = {}, input = {}) {
  return startRun(engine, {
    train: toyRows(80),
    valid: toyRows(10, 2),
    dataName: "toy",
    tokenisation: "words",
    settings: resolveSettings({ width: 16, batchSize: 16, learningRate: 0.01, wordVectors: false, ...settings }),
    loadAsset,
    ...input,
  });
}

/** Runs to the end. */
export async function trainToy(engine, settings, input) {
  const run = await toyRun(engine, settings, input);
  const events = [];
  for await (const event of run.events) events.push(event);
  const [model, latest] = [await run.model("best"), await run.model("latest")];
  run.close();
  return { model, latest, events, losses: events.filter(({ kind }) => kind === "step").map(({ loss }) => loss) };
}
