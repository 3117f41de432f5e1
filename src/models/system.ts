import type { Row } from "../data/row.ts";
import type { Network, Pass } from "../engine/engine.ts";
import type { ParameterSpec } from "../engine/parameters.ts";
import type { WordType } from "../text/goldTypes.ts";
import type { Explanation } from "./trace.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A row as a system reads it. Each system adds its own fields. */
export interface Source {
  row: Row;
  /** Whether the question is to describe the subject. */
  described?: boolean;
}

/** A question to teacher-force. Its tokens end with END, unless it is a sample that was cut off. */
export interface Target<S extends Source = Source> {
  source: S;
  tokens: string[];
  /** Gold types, for the word-type loss. */
  types?: WordType[];
}

export interface Forcing {
  /** The loss's weight on each target's words, and on all gold types. */
  wordWeights: number[];
  typeWeight: number;
  /** Training noise. Without it the pass is the one that search makes. */
  noise?: { dropout: number; key: number };
}

/** Each token's first event is its word, and its second, if any, its type. */
export interface ForcedPass extends Pass {
  /** As the noise left them. */
  targets: Target[];
}

/** A question so far. `state` is the system's own, from the step before. */
export interface Prefix {
  source: number;
  tokens: string[];
  state?: Float32Array;
  /** Set to have the next token drawn from the whole distribution. */
  random?: () => number;
  /** A token that must be among the next candidates, however unlikely it is. */
  next?: string;
}

export interface Candidate {
  token: string;
  probability: number;
}

export interface Expansion {
  state: Float32Array;
  /** In no order; they include the `best` likeliest outputs. */
  candidates: Candidate[];
  /** A draw from the whole distribution, for a prefix that came with a generator. */
  drawn?: Candidate;
  explain(token: string): Explanation;
}

/** One step for prefixes of equal length. */
export type Expand = (prefixes: Prefix[], best: number) => Promise<Expansion[]>;

/** What training and search need of a question generator. */
export interface System<S extends Source = Source> {
  readonly specs: ParameterSpec[];
  readonly vocabulary: Vocabulary;
  /** Whether search should drop questions that give the answer away. */
  readonly hidesAnswers: boolean;
  /** Whether it has learnt to write DESCRIPTION. */
  readonly describes: boolean;
  read(rows: Row[]): S[];
  force(targets: Target<S>[], forcing: Forcing): ForcedPass;
  decode<Result>(network: Network, sources: S[], search: (expand: Expand) => Promise<Result>): Promise<Result>;
}
