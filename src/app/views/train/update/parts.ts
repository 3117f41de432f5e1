import type { TrainingSettings } from "../../../../lab/settings.ts";
import type { TraceStep } from "../../../../models/trace.ts";
import type { Row } from "../../../../data/row.ts";
import type { WordType } from "../../../../text/goldTypes.ts";
import { formatPercent, shortRelation } from "../../../format.ts";

/** A box of the diagram. */
export interface Part {
  title: string;
  column: number;
  /** From 0 to 3; a fraction lies between two rows. */
  row: number;
  /** The first pieces of its parameters' names. None if it learns nothing. */
  parameters: string[];
  /** The parts that it reads. */
  inputs: string[];
  /** What it does, or what it did at this word. */
  says(at: { row: Row; step: TraceStep; wordIndex: number }): string;
  /** The word type that it serves. */
  type?: WordType;
}

/** The two ends of every diagram, which are no parts of the network. */
export const FACTS = "facts";
export const OUTPUT = "output";

export const largest = (values: number[]): number => values.indexOf(Math.max(...values));

function mostAttended(names: string[], weights: number[]): string {
  const index = largest(weights);
  return index < 0 ? "not used" : `${formatPercent(weights[index])} ${names[index]}`;
}

const labelsOf = ({ entities }: Row): string[] => entities.map(({ label }) => label);
const quoted = (text: string | undefined): string => (text ? `“${text}”` : "none in this row");

function likeliestType({ types }: TraceStep): string {
  const entries = Object.entries(types ?? {});
  return mostAttended(
    entries.map(([type]) => type),
    entries.map(([, share]) => share),
  );
}

function likeliestOpening({ head }: TraceStep): string {
  if (!head) return "first word only";
  return mostAttended(
    head.map(({ word }) => word),
    head.map(({ probability }) => probability),
  );
}

const part = (
  title: string,
  [column, row]: number[],
  parameters: string[],
  inputs: string[],
  says: Part["says"] | string,
  type?: WordType,
): Part => ({
  title,
  column,
  row,
  parameters,
  inputs,
  says: typeof says === "string" ? () => says : says,
  type,
});

const decoding: Part["says"] = ({ wordIndex }) => `writes word ${wordIndex + 1}`;

// prettier-ignore
const KTG: Record<string, Part> = {
  embeddings: part("Word vectors", [0, 1], ["embeddings"], [FACTS], "one for each word"),
  description: part("Description BiLSTM", [1, 0], ["description"], ["embeddings"], ({ row }) => quoted(row.entities[0].description)),
  domain: part("Domain BiLSTM", [1, 2], ["domain"], ["embeddings"], ({ row }) => quoted(row.entities.at(-1)!.domain)),
  tree: part("Tree-LSTM", [1, 3], ["tree"], ["embeddings"], "a relation’s levels"),
  entity: part("Entity vectors", [2, 1], ["entity"], ["description", "embeddings", "domain"], "label and knowledge", "entity"),
  relation: part("Relation vectors", [2, 3], ["relation"], ["tree"], "one for each hop", "relation"),
  fact: part("Fact BiLSTM", [3, 1.5], ["fact"], ["entity", "relation"], "reads the whole path"),
  entityMemory: part("Entity attention", [4, 0.2], ["entityMemory"], ["fact"], ({ row, step }) => mostAttended(labelsOf(row), step.entityAttention), "entity"),
  relationMemory: part("Relation attention", [4, 2.8], ["relationMemory"], ["fact"], ({ row, step }) => mostAttended(row.relations.map(shortRelation), step.relationAttention), "relation"),
  decoder: part("Decoder LSTM", [4, 1.5], ["decoder", "start"], ["fact", "entityMemory", "relationMemory"], decoding),
  head: part("Interrogative", [5, 0], ["head"], ["decoder"], ({ step }) => likeliestOpening(step), "interrogative"),
  types: part("Word type", [5, 1], ["types"], ["decoder"], ({ step }) => likeliestType(step)),
  copy: part("Copying", [5, 2], ["copy", "describe"], ["decoder"], "words of the facts"),
  words: part("Vocabulary", [5, 3], ["words"], ["decoder"], "ordinary words", "ordinary"),
};

// prettier-ignore
const JOINT: Record<string, Part> = {
  transe: part("TransE vectors", [0, 1], [], [FACTS], "learnt beforehand"),
  input: part("Input layer", [1, 1], ["input"], ["transe"], "entities, relations"),
  encoder: part("Encoder LSTM", [2, 1], ["encoder"], ["input"], "reads the whole path"),
  keys: part("Attention", [3, 0], ["keys"], ["encoder"], ({ row, step }) => mostAttended([...labelsOf(row), ...row.relations.map(shortRelation)], [...step.entityAttention, ...step.relationAttention])),
  embeddings: part("Word vectors", [3, 3], ["embeddings"], [], "of the word before"),
  decoder: part("Decoder LSTM", [3, 1.5], ["decoder", "start"], ["encoder", "keys", "embeddings"], decoding),
  readout: part("Readout", [4, 1.5], ["readout"], ["decoder", "embeddings"], "state and context"),
  words: part("Vocabulary", [5, 1.5], ["words"], ["readout"], "a score for each word"),
};

export const PARTS: Record<TrainingSettings["system"], Record<string, Part>> = { ktg: KTG, joint: JOINT };

/** The norm of a part's gradient, or nothing if the model was built without that part. */
export function gradientIn({ parameters }: Part, norms: Record<string, number>): number | undefined {
  const own = parameters.filter((name) => name in norms).map((name) => norms[name]);
  return own.length > 0 ? Math.hypot(...own) : undefined;
}
