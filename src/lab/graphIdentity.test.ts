import { expect, test } from "vitest";
import { graphOf } from "../models/centre/testing/graphs.ts";
import { identifyGraph } from "./graphIdentity.ts";

const createTriples = (start, end, object = "Port") =>
  Array.from({ length: end - start }, (_, i) => [`Ship ${start + i}`, "home port", `${object} ${start + i}`]);

/** Opens each `[name, triples]` in turn, and returns the graph ids. */
function openInOrder(...files) {
  const versions = [];
  for (const [name, triples] of files) versions.push(identifyGraph(graphOf(triples), name, versions));
  return versions.map(({ graphId }) => graphId);
}

const SHIPS = createTriples(0, 20);

test.each([
  ["reordered rows", "ships", SHIPS.toReversed()],
  ["another name", "fleet", SHIPS],
  ["many added rows and another name", "fleet", createTriples(0, 40_000)],
  ["most rows removed and another name", "fleet", createTriples(5, 7)],
  ["rows added, removed and changed", "fleet", [...createTriples(4, 17), ...createTriples(17, 30, "Bay")]],
  ["every object changed", "ships", createTriples(0, 20, "Bay")],
  ["ids and descriptions", "fleet", SHIPS.map(([label, ...rest]) => [{ label, id: `Q${label}` }, ...rest])],
])("a file with %s is the same graph", (_, name, triples) => {
  const [first, second] = openInOrder(["ships", SHIPS], [name, triples]);
  expect(second).toBe(first);
});

test.each([
  ["other subjects under the same name", "ships", createTriples(20, 40)],
  ["a few of the same subjects under the same name", "ships", createTriples(18, 22, "Bay")],
  ["one shared fact under the same name", "ships", createTriples(19, 23)],
  ["the same subjects with other objects under another name", "models", createTriples(0, 20, "Shelf")],
])("a file with %s is another graph", (_, name, triples) => {
  const [first, second] = openInOrder(["ships", SHIPS], [name, triples]);
  expect(second).not.toBe(first);
});

test("a graph that is larger than its sketch is recognised from an extract, and no other graph is", () => {
  const ids = openInOrder(
    ["all", createTriples(0, 40_000)],
    ["extract", createTriples(100, 150)],
    ["all", createTriples(39_000, 80_000)],
  );
  expect(ids.map((id) => id === ids[0])).toEqual([true, true, false]);
});

test("identity follows successive versions, and a merged file does not join two graphs", () => {
  const versions = [0, 8, 16, 24].map((start) => [`from ${start}`, createTriples(start, start + 20)]);
  expect(new Set(openInOrder(...versions)).size).toBe(1);

  const yachts = ["yachts", createTriples(50, 60)];
  const ids = openInOrder(["ships", SHIPS], yachts, ["both", [...SHIPS, ...yachts[1]]], yachts);
  expect(ids).toEqual([ids[0], ids[1], ids[0], ids[1]]);
  expect(ids[1]).not.toBe(ids[0]);
});

test("the stored hashes of a graph do not change", () => {
  const { versionId, tripleHashes, pathHashes } = identifyGraph(graphOf(createTriples(0, 1)), "ships", []);
  expect([versionId, ...tripleHashes, ...pathHashes]).toMatchInlineSnapshot(`
    [
      "c93085f253923da1677047314eee50ce0e2836ca780919ede12ab12eca59168d",
      582413334,
      1451368690,
    ]
  `);
});
