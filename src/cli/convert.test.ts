import { once } from "node:events";
import { expect, test } from "vitest";
import { jsonLines, workspace } from "./testing/ktg.ts";

const { ktg, start, write } = workspace();

test("convert prints rows, and lists skipped ones on standard error", () => {
  const { status, stdout, stderr } = ktg(["convert", "-"], "subject;relation;object\nAda;P19;London\nBo;;Rome\n");
  expect(status).toBe(0);
  expect(jsonLines(stdout)).toEqual([
    { entities: [{ label: "Ada" }, { label: "London" }], relations: ["place of birth"] },
  ]);
  expect(stderr).toContain("line 3: skipped, because a relation is missing");
});

test("convert reads a folder in order of name", () => {
  for (const [name, text] of Object.entries({ "b.txt": "b|r|x", "a/a.txt": "a|r|x", "README.md": "a, b, c" })) {
    write(`quiz/${name}`, text);
  }
  expect(jsonLines(ktg(["convert", "quiz"]).stdout).map((row) => row.entities[0].label)).toEqual(["a", "b"]);
});

test("a reader that closes the pipe early is no failure", async () => {
  const child = start(["convert", write("long.txt", "a|r|b\n".repeat(50_000))]);
  child.stdout.once("data", () => child.stdout.destroy());
  expect((await once(child, "exit"))[0]).toBe(0);
});

test.each([
  [["convert", "absent.csv"], 1, /absent.csv cannot be read: no such file/],
  [["convert"], 2, /missing required argument/],
  [["ask"], 2, /unknown command/],
  [["generate"], 2, /either data files or --triple/],
  [["generate", "--triple", "a, b, c, d"], 1, /subject \| relation \| object/],
  [["train", "a.csv", "--out", "m", "--steps", "ten"], 2, /whole number/],
  [["train", "a.csv", "--out", "m", "--dropout", "2"], 2, /Dropout/],
])("ktg %j exits with %i and no stack trace", (args, code, message) => {
  const { status, stdout, stderr } = ktg(args);
  expect({ status, stdout }).toEqual({ status: code, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("score counts a blank hypothesis, and refuses files of different lengths", () => {
  write("gold.txt", "who is it ?\r\nwhere is it ?\r\n\r\n");
  const scores = JSON.parse(ktg(["score", "-", "gold.txt", "--json"], "Who is it?\n\n").stdout);
  expect(scores).toMatchObject({ rougeL: 0.5, signature: expect.stringContaining("n:2|tok:words") });
  expect(ktg(["score", "-", "gold.txt"], "Who?\n")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/1 of the 2 lines/),
  });
});
