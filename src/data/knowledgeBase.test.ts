import * as fc from "fast-check";
import { expect, test } from "vitest";
import { rowOf, someTriples } from "../models/centre/testing/graphs.ts";
import { hasTriple, indexRows, neighbours } from "./knowledgeBase.ts";
import { isLiteral } from "./knowledgeBaseLiterals.ts";
import { findEntity, searchNames } from "./knowledgeBaseNames.ts";

test("both directions hold each distinct triple once", async () => {
  await fc.assert(
    fc.property(someTriples, (triples) => {
      const graph = indexRows(triples.map(rowOf));
      const wanted = new Set(triples.map((triple) => triple.join()));
      const [forward, backward, tested] = [[], [], []];
      const text = (s, r, o) => [graph.entities[s].label, graph.relations[r], graph.entities[o].label].join();
      for (const node of graph.entities.keys()) {
        for (const r of graph.relations.keys()) {
          for (const object of neighbours(graph.outgoing, node, r)) forward.push(text(node, r, object));
          for (const subject of neighbours(graph.incoming, node, r)) backward.push(text(subject, r, node));
          for (const o of graph.entities.keys()) if (hasTriple(graph, node, r, o)) tested.push(text(node, r, o));
        }
      }
      for (const found of [forward, backward, tested]) expect(found.sort()).toEqual([...wanted].sort());
    }),
    { seed: 1 },
  );
});

test("each hop of a path is a triple, unless an end is unknown, and any row may describe an entity", () => {
  const graph = indexRows([
    { entities: [{ label: "A" }, { label: "B" }, { label: "?" }], relations: ["r", "q"] },
    rowOf([{ label: "B", domain: "city" }, "r", "C"]),
  ]);
  expect(graph.entities).toEqual([{ label: "A" }, { label: "B", domain: "city" }, { label: "C" }]);
  expect(graph.relations).toEqual(["r"]);
});

test("the answers that a one-hop row lists are facts, about the entities that have those names", () => {
  const graph = indexRows([
    { ...rowOf(["A", "child", "B"]), answers: ["B", "C", "D"] },
    rowOf([{ label: "C", id: "c1" }, "job", "cook"]),
  ]);
  expect([...neighbours(graph.outgoing, 0, 0)].map((node) => graph.entities[node])).toEqual([
    { label: "B" },
    { label: "C", id: "c1" },
    { label: "D" },
  ]);
});

test.each([
  [{ label: "1984" }, true],
  [{ label: "1984", id: "1984" }, true],
  [{ label: "-3.5" }, true],
  [{ label: "1879-03-14" }, true],
  [{ label: "14 March 1879" }, true],
  [{ label: "1984", domain: "novel" }, false],
  [{ label: "1984", id: "n1" }, false],
  [{ label: "3 Colours Red" }, false],
])("%j is a literal: %s", (entity, literal) => expect(isLiteral(entity)).toBe(literal));

const people = indexRows(
  [
    [{ label: "Jo Park", id: "p1", description: "cellist" }, "born in", "Oslo"],
    [{ label: "Jo Park", id: "p2", description: "sprinter" }, "born in", "Lima"],
    ["Émile Zola", "born in", "Paris"],
    ["Albert Einstein", "born in", "Ulm"],
    ["C", "influenced", "C#"],
  ].map(rowOf),
);
const found = (name) => people.entities[findEntity(people, name)];

test("a name is found without its capitals and accents, and an id as it is", () => {
  expect(found(" emile_zola").label).toBe("Émile Zola");
  expect(found("p2").description).toBe("sprinter");
  expect(() => found("C++")).toThrow("no entity");
});

test("namesakes stay two, and their name alone lists them", () => {
  expect(() => found("Jo Park")).toThrow("“p1” (cellist), “p2” (sprinter)");
});

test("one name with no id and two descriptions is two entities, and with one description it is one", () => {
  const graph = indexRows(
    [
      [{ label: "Mercury", description: "planet" }, "named after", { label: "Hermes", description: "god" }],
      [{ label: "Mercury", description: "element" }, "symbol", "Hg"],
      ["Hermes", "parent", "Zeus"],
    ].map(rowOf),
  );
  expect(graph.entities.map(({ label }) => label)).toEqual(["Mercury", "Hermes", "Mercury", "Hg", "Zeus"]);
  expect(() => findEntity(graph, "Mercury")).toThrow("“Mercury (planet)”, “Mercury (element)”");
  expect(findEntity(graph, "Mercury (element)")).toBe(2);
});

test.each(["Albret Einstien", "einstein", "Einstein, Albert"])("%s gets the nearest name first", (name) => {
  expect(() => found(name)).toThrow("The nearest names are “Albert Einstein”");
});

test("a search puts the starts of words before their insides", () => {
  expect(searchNames(people, "l", 2).map((node) => people.entities[node].label)).toEqual(["Lima", "Émile Zola"]);
});
