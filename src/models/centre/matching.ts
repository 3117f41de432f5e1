import { hasTriple, neighbours } from "../../data/knowledgeBase.ts";
import { streamKey } from "../../random.ts";
import { drawWithoutRepeats } from "./draws.ts";
import { answersOf, holds, sameEnd, type Constraint, type Query } from "./query.ts";
import { fewestAnswersFirst, givesAway, queryKey, type Asked } from "./questions.ts";
import { intersection } from "./sortedSets.ts";
import type { TypedGraph } from "./types.ts";

/** How many matches are checked for each question wanted, in the search for unique ones. */
const ATTEMPTS = 5;

/** The constraints of a query that have one value between them. Without that value, they are a slot of its template. */
function slotsOf(query: Query): Query[] {
  const firsts = query.filter((constraint) => constraint === query.find((other) => sameEnd(other, constraint)));
  const slots = firsts.map((first) => query.filter((other) => sameEnd(other, first)));
  // The slot that is hardest to fill chooses first.
  return slots.sort((a, b) => b.length - a.length);
}

/** The slot's constraints with the first value that makes them true of `x`, if there is one. */
function fillSlot(graph: TypedGraph, slot: Query, x: number, filled: Query): Query | undefined {
  const onTheWay = ({ via }: Constraint) =>
    via ? [...neighbours(graph.outgoing, x, via.relation)].filter((y) => y !== x && !graph.isLiteral(y)) : [x];
  const { relation } = slot[0];
  for (const subject of onTheWay(slot[0])) {
    for (const value of neighbours(graph.outgoing, subject, relation)) {
      const taken = filled.some((other) => sameEnd(other, { relation, value }));
      if (taken || !slot.every((constraint) => holds(graph, { ...constraint, value }, x))) continue;
      if (givesAway(graph, value, x)) continue;
      return slot.map(({ via }) => {
        if (!via) return { relation, value };
        const node = neighbours(graph.outgoing, x, via.relation).find((y) => hasTriple(graph, y, relation, value))!;
        return { relation, value, via: { relation: via.relation, node } };
      });
    }
  }
}

function matchAt(graph: TypedGraph, slots: Query[], x: number): Query | undefined {
  const query: Query = [];
  for (const slot of slots) {
    const filled = fillSlot(graph, slot, x, query);
    if (!filled) return undefined;
    query.push(...filled);
  }
  return query;
}

/** The nodes that have the first relation of every constraint. */
const candidates = (graph: TypedGraph, query: Query): Int32Array =>
  intersection(query.map(({ relation, via }) => graph.subjectsWith(via?.relation ?? relation)));

/** Up to `count` queries with the same relations and other values, those with the fewest other answers first. */
export function matchElsewhere(graph: TypedGraph, { query, answer }: Asked, count: number, seed: number): Asked[] {
  const slots = slotsOf(query);
  const nodes = candidates(graph, query);
  const seen = new Set([queryKey(query)]);
  const found: Asked[] = [];
  let unique = 0;
  for (const drawn of drawWithoutRepeats(nodes.length, streamKey(seed, "matches"))) {
    if (unique >= count || found.length >= ATTEMPTS * count) break;
    const matched = nodes[drawn] === answer ? undefined : matchAt(graph, slots, nodes[drawn]);
    if (!matched || seen.has(queryKey(matched))) continue;
    seen.add(queryKey(matched));
    const answers = answersOf(graph, matched);
    found.push({ query: matched, answer: nodes[drawn], answers });
    if (answers.length === 1) unique++;
  }
  return fewestAnswersFirst(found, count);
}
