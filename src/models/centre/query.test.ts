import * as fc from "fast-check";
import { expect, test } from "vitest";
import { centreGraph, EXPANSIONS, MOST_TRIPLES } from "./centreGraph.ts";
import { matchElsewhere } from "./matching.ts";
import { answersOf, constraintsOf } from "./query.ts";
import { automaticQueries } from "./questions.ts";
import { graphOf, LITERAL, someTriples } from "./testing/graphs.ts";

/** Tries every x and y against the triples as they were typed. */
function bruteForce(triples, graph, query) {
  const names = [...new Set(triples.flatMap(([subject, , object]) => [subject, object]))];
  const fact = (s, relation, o) => triples.some((triple) => triple.join() === [s, graph.relations[relation], o].join());
  const isTrue = (x, { relation, value, via }) =>
    via
      ? names.some((y) => y !== LITERAL && fact(x, via.relation, y) && fact(y, relation, graph.entities[value].label))
      : fact(x, relation, graph.entities[value].label);
  return names.filter((x) => query.every((constraint) => isTrue(x, constraint))).sort();
}

const labels = (graph, nodes) => [...nodes].map((node) => graph.entities[node].label).sort();

function forAllCentres(check) {
  return fc.assert(
    fc.property(someTriples, fc.constantFrom(...EXPANSIONS), fc.nat(), (triples, expansion, seed) => {
      const graph = graphOf(triples);
      check({ triples, graph, seed, around: centreGraph(graph, seed % graph.entities.length, expansion, seed) });
    }),
    { seed: 1, numRuns: 200 },
  );
}

test("any edges of a centre graph have the answers that brute force finds, the centre among them", async () => {
  await forAllCentres(({ triples, graph, around, seed }) => {
    const constraints = constraintsOf(around);
    for (const first of constraints.keys()) {
      const query = [first, first + seed, first + 3 * seed]
        .slice(first % 3)
        .map((i) => constraints[i % constraints.length]);
      const answers = answersOf(graph, query);
      expect(labels(graph, answers)).toEqual(bruteForce(triples, graph, query));
      expect(answers).toContain(around.centre);
    }
  });
});

test("automatic and further questions are unique exactly when brute force says so", async () => {
  const seen = new Set();
  await forAllCentres(({ triples, graph, around, seed }) => {
    const shape = (query) => query.map(({ relation, via }) => `${via?.relation} ${relation}`).sort();
    for (const asked of automaticQueries(graph, around, 3, seed)) {
      for (const { query, answer, answers } of [asked, ...matchElsewhere(graph, asked, 3, seed)]) {
        expect(labels(graph, answers)).toEqual(bruteForce(triples, graph, query));
        expect(answers).toContain(answer);
        expect(shape(query)).toEqual(shape(asked.query));
        expect(query.length).toBeLessThanOrEqual(3);
        seen.add([answer === around.centre, answers.length === 1, query.some(({ via }) => via)].join());
      }
    }
  });
  // Automatic or further, unique or not, with a chain or without.
  expect(seen.size).toBe(8);
});

test("a centre graph holds true triples, direct ones first, and none back to the centre or on from a literal", async () => {
  await forAllCentres(({ triples, graph, around: { centre, triples: shown } }) => {
    const isDirect = shown.map(({ subject }) => subject === centre);
    expect(isDirect).toEqual(isDirect.toSorted().reverse());
    for (const { subject, relation, object } of shown) {
      const [from, to] = [subject, object].map((node) => graph.entities[node].label);
      expect(triples).toContainEqual([from, graph.relations[relation], to]);
      expect(object).not.toBe(centre);
      if (subject !== centre) expect(from).not.toBe(LITERAL);
    }
  });
});

test("an entity with 50,000 neighbours gives 30 triples, with its rare relations among them", () => {
  const members = Array.from({ length: 50_000 }, (_, i) => ["Club", "member", `Person ${i}`]);
  const graph = graphOf([...members, ["Club", "city", "Oslo"]]);
  const { triples, leftOut } = centreGraph(graph, 0, "all", 1);
  expect([triples.length, leftOut]).toEqual([MOST_TRIPLES, 50_001 - MOST_TRIPLES]);
  expect(triples.map(({ object }) => graph.entities[object].label)).toContain("Oslo");
});
