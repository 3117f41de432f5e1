import { hasTriple, neighbours, someNeighbour } from "../../data/knowledgeBase.ts";
import type { CentreGraph } from "./centreGraph.ts";
import { intersection } from "./sortedSets.ts";
import type { TypedGraph } from "./types.ts";

export const MOST_CONSTRAINTS = 3;

/**
 * A condition on the answer x.
 *
 *     direct         relation(x, value)
 *     chain          via(x, y) and relation(y, value), for some y
 *     shared value   a chain, in a query that also has the direct constraint with its relation and value
 */
export interface Constraint {
  relation: number;
  value: number;
  /** `node` is the y of the entity from which the constraint was taken. Only its type is ever put into words. */
  via?: { relation: number; node: number };
}

/** All of its constraints hold. */
export type Query = Constraint[];

export const sameEnd = (a: Constraint, b: Constraint) => a.relation === b.relation && a.value === b.value;

export const sameConstraint = (a: Constraint, b: Constraint) => sameEnd(a, b) && a.via?.relation === b.via?.relation;

/** The direct constraint whose value a chain shares, if `query` has it. */
export function sharedWith(graph: TypedGraph, query: Query, chain: Constraint): Constraint | undefined {
  if (!chain.via || graph.isLiteral(chain.value)) return undefined;
  return query.find((other) => !other.via && sameEnd(other, chain));
}

/** The constraint that each triple stands for. A chain goes by the first direct triple that reaches its subject. */
export function constraintsOf({ centre, triples }: CentreGraph): Constraint[] {
  return triples.map(({ subject, relation, object: value }) => {
    if (subject === centre) return { relation, value };
    const first = triples.find(({ object }) => object === subject)!;
    return { relation, value, via: { relation: first.relation, node: subject } };
  });
}

export function holds(graph: TypedGraph, { relation, value, via }: Constraint, x: number): boolean {
  if (!via) return hasTriple(graph, x, relation, value);
  return someNeighbour(
    graph.outgoing,
    x,
    via.relation,
    (y) => hasTriple(graph, y, relation, value) && !graph.isLiteral(y),
  );
}

const subjectsOf = (graph: TypedGraph, { relation, value }: Constraint) => neighbours(graph.incoming, value, relation);

const rarestFirst = (graph: TypedGraph, query: Query): Query =>
  query.toSorted((a, b) => subjectsOf(graph, a).length - subjectsOf(graph, b).length);

/** Whether `test` passes a node that the constraint is true of. A chain may offer one node several times. */
function someSatisfying(graph: TypedGraph, constraint: Constraint, test: (x: number) => boolean): boolean {
  const { via } = constraint;
  const subjects = subjectsOf(graph, constraint);
  for (let i = 0; i < subjects.length; i++) {
    const y = subjects[i];
    if (via ? someNeighbour(graph.incoming, y, via.relation, (x) => !graph.isLiteral(y) && test(x)) : test(y)) {
      return true;
    }
  }
  return false;
}

/** Whether an answer of `query` fails `added`. It stops at the first, so it is quick where answers are many. */
export function narrows(graph: TypedGraph, query: Query, added: Query): boolean {
  const [rarest, ...others] = rarestFirst(graph, query);
  const meets = (all: Query, x: number) => all.every((constraint) => holds(graph, constraint, x));
  return someSatisfying(graph, rarest, (x) => meets(others, x) && !meets(added, x));
}

function satisfying(graph: TypedGraph, constraint: Constraint): Int32Array {
  if (!constraint.via) return subjectsOf(graph, constraint);
  const found: number[] = [];
  someSatisfying(graph, constraint, (x) => found.push(x) < 0);
  return Int32Array.from(found)
    .sort()
    .filter((x, i, all) => x !== all[i - 1]);
}

/** Every node of the whole graph that a query of one or more constraints is true of, in rising order. */
export function answersOf(graph: TypedGraph, query: Query): Int32Array {
  const [rarest, ...others] = rarestFirst(graph, query);
  const listed = [rarest, ...others.filter(({ via }) => !via)].map((constraint) => satisfying(graph, constraint));
  return others
    .filter(({ via }) => via)
    .reduce((answers, chain) => answers.filter((x) => holds(graph, chain, x)), intersection(listed));
}
