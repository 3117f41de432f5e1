import { foldName } from "../../data/knowledgeBaseNames.ts";
import { shuffled, streamKey } from "../../random.ts";
import type { CentreGraph } from "./centreGraph.ts";
import {
  answersOf,
  constraintsOf,
  MOST_CONSTRAINTS,
  narrows,
  sameConstraint,
  sharedWith,
  type Query,
} from "./query.ts";
import type { TypedGraph } from "./types.ts";

/** How many shuffles are tried for each question wanted. */
const ATTEMPTS = 12;
/** A shorter name lies inside other words by chance. */
const SHORTEST_TELLING_NAME = 4;

/** A query about `answer`, with all the answers that the graph gives to it. */
export interface Asked {
  query: Query;
  answer: number;
  answers: Int32Array;
}

/** Whether naming `value` would spell out the answer. */
export function givesAway({ entities }: TypedGraph, value: number, answer: number): boolean {
  const [text, name] = [value, answer].map((node) => foldName(entities[node].label));
  return name.length >= SHORTEST_TELLING_NAME ? text.includes(name) : ` ${text} `.includes(` ${name} `);
}

/** Equal for queries with the same constraints in any order. */
export const queryKey = (query: Query): string =>
  query
    .map(({ relation, value, via }) => `${via?.relation} ${relation} ${value}`)
    .sort()
    .join();

const joined = (steps: Query[]): Query =>
  steps.flat().filter((constraint, i, all) => all.findIndex((other) => sameConstraint(other, constraint)) === i);

/** Adds each step that shrinks the answer set and fits in the query, and drops those that later ones make needless. */
function narrowed(graph: TypedGraph, [first, ...others]: Query[]): Query {
  let used = [first];
  for (const step of others) {
    if (joined([...used, step]).length <= MOST_CONSTRAINTS && narrows(graph, joined(used), step)) used.push(step);
  }
  for (const step of used.slice(0, -1)) {
    const rest = used.filter((other) => other !== step);
    if (!narrows(graph, joined(rest), step)) used = rest;
  }
  return joined(used);
}

/** Up to `count` different queries whose answer is the centre, those with the fewest other answers first. */
export function automaticQueries(graph: TypedGraph, around: CentreGraph, count: number, seed: number): Asked[] {
  const { centre } = around;
  const constraints = constraintsOf(around).filter(({ value }) => !givesAway(graph, value, centre));
  if (constraints.length === 0) return [];
  // A shared value brings its direct constraint along.
  const steps = constraints.flatMap((constraint) => {
    const direct = sharedWith(graph, constraints, constraint);
    return direct ? [[constraint], [direct, constraint]] : [[constraint]];
  });
  const fewest = answersOf(graph, constraints).length;

  const found = new Map<string, Asked>();
  for (let attempt = 0, best = 0; attempt < ATTEMPTS * count && best < count; attempt++) {
    const query = narrowed(graph, shuffled(steps, streamKey(seed, centre, attempt, "constraints")));
    const key = queryKey(query);
    if (found.has(key)) continue;
    const answers = answersOf(graph, query);
    found.set(key, { query, answer: centre, answers });
    if (answers.length === fewest) best++;
  }
  return fewestAnswersFirst([...found.values()], count);
}

export const fewestAnswersFirst = (all: Asked[], count: number): Asked[] =>
  all.sort((a, b) => a.answers.length - b.answers.length).slice(0, count);
