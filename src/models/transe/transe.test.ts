import * as fc from "fast-check";
import { expect, test } from "vitest";
import { hasTriple } from "../../data/knowledgeBase.ts";
import { graphOf, rowOf } from "../centre/testing/graphs.ts";
import { fitVectors, initialVectors, TRANSE_WIDTH as W, update } from "./fit.ts";
import { filteredHits, holdOut, nearestEntities } from "./ranking.ts";
import { newTransE, trainTransE } from "./transe.ts";

function finish(steps, onStep?) {
  for (let step = steps.next(); ; step = steps.next()) {
    if (step.done) return step.value;
    onStep?.(step.value);
  }
}

// 120 people in 24 towns. A town decides the country, the team and the language.
const TOWNS = Array.from({ length: 120 }, (_, i) =>
  ["town", "country", "team", "language"].map((relation) => [`person ${i}`, relation, `${relation} ${i % 24}`]),
).flat();
const graph = graphOf(TOWNS);

function fitted(triples, seed, epochs) {
  const vectors = finish(initialVectors(graph, seed));
  finish(fitVectors(vectors, triples, { seed, epochs }));
  return vectors;
}

const row = (table, index) => [...table.subarray(index * W, (index + 1) * W)];
const distance = (s, r, o) => Math.hypot(...s.map((value, i) => value + r[i] - o[i]));

test.each([1, -1])("an update with sign %i follows the gradient of the loss, found by finite differences", (sign) => {
  const vectors = finish(initialVectors(graph, 1));
  const rows = () => [...[0, 1, 2].map((node) => row(vectors.entityVectors, node)), row(vectors.relationVectors, 0)];
  const lossOf = ([kept, right, wrong, r]) =>
    sign === 1
      ? 1 + distance(kept, r, right) - distance(kept, r, wrong)
      : 1 + distance(right, r, kept) - distance(wrong, r, kept);
  const before = rows();
  expect(update(vectors, 0, 0, sign, W, 2 * W)).toBeCloseTo(lossOf(before), 6);
  for (const [which, vector] of before.entries()) {
    const nudged = (i) => lossOf(before.with(which, vector.with(i, vector[i] + 1e-6)));
    const stepped = vector.map((value, i) => value - (0.01 * (nudged(i) - lossOf(before))) / 1e-6);
    const length = which < 3 ? Math.hypot(...stepped) : 1;
    expect(rows()[which]).toEqual(stepped.map((value) => expect.closeTo(value / length, 6)));
  }
});

test("training on rows keeps entities at length 1, and repeats with its seed", () => {
  const rows = [...TOWNS, [{ label: "Jo", id: "p1" }, "town", "town 1"], ["Al", "pet", "?"]].map(rowOf);
  function learn(seed) {
    const transe = newTransE(rows, seed);
    finish(trainTransE(transe, rows, seed, 0));
    return transe;
  }
  const learnt = learn(1);
  expect([learnt.entities.at(-1), learnt.relations.length]).toEqual(["p1", 4]);
  for (const node of learnt.entities.keys()) expect(Math.hypot(...row(learnt.entityVectors, node))).toBeCloseTo(1, 2);
  expect(learn(1)).toEqual(learnt);
  expect(learn(2)).not.toEqual(learnt);
});

test("vectors that were saved within an epoch, or at its end, go on to the same values", () => {
  const large = graphOf(Array.from({ length: 9000 }, (_, i) => [`a ${i % 90}`, "r", `b ${Math.floor(i / 90)}`]));
  const options = { seed: 1, epochs: 2 };
  const whole = finish(initialVectors(large, 1));
  const saves = [];
  finish(fitVectors(whole, large.triples, options), (reached) => saves.push([structuredClone(whole), reached]));
  expect(saves.map(([, { epoch }]) => Number.isInteger(epoch))).toEqual([false, true, false, true]);
  for (const [vectors, reached] of saves) {
    let last = reached;
    finish(fitVectors(vectors, large.triples, options, reached), (progress) => (last = progress));
    expect(vectors).toEqual(whole);
    expect(last.loss).toBeCloseTo(saves.at(-1)[1].loss, 10);
  }
});

test("held-out triples are kept from training, and their entities are not", () => {
  const { training, heldOut } = holdOut(graph, 1);
  const texts = ({ subjects, relations, objects }) =>
    Array.from(subjects, (s, i) => [s, relations[i], objects[i]].join());
  expect(texts(heldOut)).toHaveLength(48);
  expect([...texts(training), ...texts(heldOut)].sort()).toEqual(texts(graph.triples).sort());
  expect(new Set([...training.subjects, ...training.objects]).size).toBe(graph.entities.length);
});

test("filtered Hits@10 equals that of a full ranking", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 0, max: 30 }), (seed, epochs) => {
      const { training, heldOut } = holdOut(graph, seed);
      const vectors = fitted(training, seed, epochs);
      const E = graph.entities.map((_, node) => row(vectors.entityVectors, node));
      const share = (withEnd) =>
        heldOut.subjects.filter((s, i) => {
          const [r, o] = [heldOut.relations[i], heldOut.objects[i]];
          const R = row(vectors.relationVectors, r);
          const wrong = E.map((_, node) => withEnd(s, o, node)).filter(([a, b]) => !hasTriple(graph, a, r, b));
          const bound = distance(E[s], R, E[o]);
          return wrong.filter(([a, b]) => distance(E[a], R, E[b]) <= bound).length < 10;
        }).length / heldOut.subjects.length;
      const hits = finish(filteredHits(graph, vectors, heldOut));
      expect([hits.objects, hits.subjects]).toEqual([share((s, _, x) => [s, x]), share((_, o, x) => [x, o])]);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test("it learns to predict held-out facts, and puts people of one town together", () => {
  const { training, heldOut } = holdOut(graph, 1);
  const learn = (epochs) => fitted(training, 1, epochs);
  expect(finish(filteredHits(graph, learn(0), heldOut)).mean).toBeLessThan(0.2);
  const vectors = learn(100);
  expect(finish(filteredHits(graph, vectors, heldOut)).mean).toBeGreaterThan(0.8);
  const nearest = nearestEntities(vectors, 0, 4).map(({ node }) => graph.entities[node].label);
  expect(nearest.sort()).toEqual(["person 24", "person 48", "person 72", "person 96"]);
});
