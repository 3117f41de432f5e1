import type { WordType } from "../text/goldTypes.ts";

/** What the model did to write one output. Plain data, for the pictures. */
export interface TraceStep {
  /** The output as the model knows it, which is how it can be forced. */
  token: string;
  /** The output as printed: a word, the subject's whole label, or "?" for the end of the question. */
  text: string;
  /** P_t(y), the probability of this output. */
  probability: number;
  /** The likeliest outputs that search allows at this step, best first. */
  alternatives: { token: string; text: string; probability: number }[];
  /** T, the word-type distribution. Absent in a model without types. */
  types?: { entity: number; relation: number; ordinary: number };
  /** Q, the interrogative head, at the first step only. Its last entry has the word "none". */
  head?: { word: string; probability: number }[];
  /** Each type's share of `probability`; they sum to 1. Entity and relation shares are copied, the others generated. */
  shares: Record<WordType, number>;
  /** The type with the largest share. */
  type: WordType;
  /** a^e, a value for each entity. The joint network has one attention over both lists, or none: they are then empty. */
  entityAttention: number[];
  /** a^r, a value for each relation of the path. */
  relationAttention: number[];
  /** The mean of g: 1 takes the context from the entities alone, 0 from the relations alone. KTG only. */
  gate?: number;
}

/** What a system can tell about one output. */
export type Explanation = Omit<TraceStep, "token" | "text" | "alternatives">;

/** A prefix that the beam held. */
export interface BeamNode {
  /** An index into the same list, or -1 for a first word. */
  parent: number;
  token: string;
  text: string;
  /** Of this output, given its parent. */
  probability: number;
  /** Of the whole prefix. */
  logProbability: number;
  fate: "continued" | "finished" | "dropped";
  /** True along the network's best question. */
  chosen: boolean;
}

export interface Generated {
  /** The best question, ready to print. */
  question: string;
  /** The next best questions, all different. */
  alternatives: string[];
  /** True if every candidate spelled the answer or an intermediate entity. */
  leaksAnswer: boolean;
  /** For the joint model: both generators' questions, with their expected BLEU where there was a contest. */
  selection?: {
    winner: "template" | "network";
    template: { question: string; origin: "mined" | "rule"; score?: number };
    network: { question: string; score?: number };
  };
  /** The steps of the network's question, when asked for. */
  trace?: TraceStep[];
  beamTree?: BeamNode[];
}
