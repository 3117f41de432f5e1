import { readFile } from "node:fs/promises";
import { expect } from "vitest";

export const loadAsset = (path) => readFile(`public/${path}`);

export function expectOneTree(tokens) {
  expect(tokens.filter(({ head }) => head === 0).map(({ deprel }) => deprel)).toEqual(["root"]);
  expect(tokens.filter(({ deprel }) => deprel === "root")).toHaveLength(1);
  const reachesRoot = (at, steps) => at === 0 || (steps > 0 && reachesRoot(tokens[at - 1].head, steps - 1));
  expect(tokens.every((_, i) => reachesRoot(i + 1, tokens.length))).toBe(true);
}
