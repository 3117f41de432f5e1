import * as fc from "fast-check";
import { expect, test } from "vitest";
import { graphOf, LITERAL, someTriples } from "../models/centre/testing/graphs.ts";
import { pathsFrom } from "./knowledgeBasePaths.ts";

/** Every walk of so many hops, as the typed entity, relation, entity and so on. */
function walks(triples, hops) {
  if (hops === 1) return triples;
  return walks(triples, hops - 1).flatMap((walk) =>
    triples.filter(([from]) => from === walk.at(-1) && from !== LITERAL).map(([, ...hop]) => [...walk, ...hop]),
  );
}

const entitiesOf = (walk) => walk.filter((_, i) => i % 2 === 0);
const keyOf = (walk) => walk.filter((_, i) => i === 0 || i % 2 === 1).join();
const isSimple = (walk) => walk.length === 3 || new Set(entitiesOf(walk)).size === entitiesOf(walk).length;

test("each subject and sequence of relations comes once, with a true path and the ends that brute force finds", async () => {
  await fc.assert(
    fc.property(someTriples, fc.integer({ min: 1, max: 3 }), fc.boolean(), (triples, hops, withWives) => {
      const graph = graphOf(triples);
      const allowed = (name) => withWives || name !== "wife";
      const rules = {
        hops,
        usesRelation: (relation) => allowed(graph.relations[relation]),
        isLiteral: graph.isLiteral,
      };
      const all = walks(
        triples.filter(([, relation]) => allowed(relation)),
        hops,
      );
      const simple = all.filter(isSimple);
      const spelled = new Set(simple.map(String));
      const label = (node) => graph.entities[node].label;

      const keys = [];
      for (const subject of graph.entities.keys()) {
        for (const { nodes, relations, ends } of pathsFrom(graph, subject, rules)) {
          const walk = nodes.flatMap((node, i) => [graph.relations[relations[i - 1]], label(node)]).slice(1);
          const answers = new Set(all.filter((other) => keyOf(other) === keyOf(walk)).map((other) => other.at(-1)));
          expect(spelled.has(String(walk))).toBe(true);
          expect(ends[0]).toBe(nodes.at(-1));
          expect(ends.map(label).sort()).toEqual([...answers].sort());
          keys.push(keyOf(walk));
        }
      }
      expect(keys.sort()).toEqual([...new Set(simple.map(keyOf))].sort());
    }),
    { seed: 1, numRuns: 60 },
  );
});
