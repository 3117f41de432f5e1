import { join } from "node:path";
import { expect, test } from "vitest";
import { STARTER, workspace } from "./testing/ktg.ts";

const { ktg } = workspace();
const GRAPH = join(STARTER, "graph.csv");

test("training raises Hits@10, and puts like entities together", () => {
  const run = (epochs) =>
    JSON.parse(ktg(["transe", GRAPH, "--epochs", epochs, "--near", "marie curie", "--json"]).stdout);
  const [brief, long] = [run("1"), run("100")];
  expect(long).toMatchObject({ triples: 350, epochs: 100, heldOut: 35 });
  expect(long.hitsAt10).toBeGreaterThan(brief.hitsAt10 + 0.3);
  expect(long.nearest[0].name).toBe("Pierre Curie");
});

test("a graph too small to hold triples out still gets vectors", () => {
  const { status, stdout } = ktg(["transe", "-", "--near", "Ann"], "Ann | knows | Bo");
  expect(status).toBe(0);
  expect(stdout).toMatch(/too small[^]*Bo\n$/);
});

test("an unknown name fails before training", () => {
  const { status, stderr } = ktg(["transe", GRAPH, "--epochs", "100000000", "--near", "Dracola"]);
  expect(status).toBe(1);
  expect(stderr).toContain("“Dracula”");
});
