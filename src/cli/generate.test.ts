import { expect, test } from "vitest";
import { jsonLines, workspace } from "./testing/ktg.ts";

const { ktg, write } = workspace();
const facts = write(
  "facts.csv",
  `subject,relation,object,subject_description
Jo Park,place of birth,Oslo,Norwegian cellist
Jo Park,place of birth,Lima,Peruvian sprinter
Ann of Kent,place of birth,Kent,
Ann of Kent,child,Bo,
Ann of Kent,child,Cy,
Bo,profession,cook,
Cy,profession,pilot,`,
);

test("--hops merges rows, tells namesakes apart and flags a leak", () => {
  const { stdout, stderr } = ktg(["generate", facts, "--hops", "1,2", "--format", "jsonl"]);
  const pairs = jsonLines(stdout);
  expect(pairs).toMatchObject([
    { question: expect.stringContaining("Jo Park, a Norwegian cellist"), answers: ["Oslo"] },
    { question: expect.stringContaining("Jo Park, a Peruvian sprinter"), answers: ["Lima"] },
    { answers: ["Kent"], leaksAnswer: true },
    { answer: "Bo", answers: ["Bo", "Cy"] },
    { relations: ["child", "profession"], answers: ["cook", "pilot"], entities: { length: 3 } },
    { answers: ["cook"] },
    { answers: ["pilot"] },
  ]);
  expect(pairs.filter((pair) => pair.namesake || pair.leaksAnswer)).toHaveLength(1);
  expect(stderr).toContain("Wrote 7 pairs.\n1 question may give the answer away.");
});

test("a question edited in the CSV is kept when generating again", () => {
  const options = ["--relations", "child,profession", "--limit", "2"];
  const [header, , second] = ktg(["generate", facts, ...options, "--format", "csv"]).stdout.split("\n");
  const edited = write("edited.csv", `${header}\n${second.replace(/^.*?\?"?/, "How does Bo earn a living?")}`);
  const { stdout, stderr } = ktg(["generate", facts, ...options, "--keep", edited]);
  expect(stdout).toMatch(/^.*Ann of Kent.*\nHow does Bo earn a living\?\n$/);
  expect(stderr).toContain("Kept 1 question");
});

test("a model that is fine-tuned on corrected questions words the other pairs like them", () => {
  const facts = Array.from({ length: 30 }, (_, i) => `Valve ${i} | serviced by | Crew ${i % 4}`);
  const plant = write("plant.txt", facts.join("\n"));
  const { stdout } = ktg(["generate", plant, "--hops", "1", "--limit", "20", "--format", "csv"]);
  const reviewed = write("reviewed.csv", stdout.replace(/^.*?(Valve \d+).*\?"?/gm, "Which crew looks after $1?"));
  const model = `${reviewed}.safetensors`;
  expect(ktg(["train", reviewed, "--from", "default", "--epochs", "15", "--out", model])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("on 20 rows"),
  });
  const again = ktg(["generate", plant, "--hops", "1", "--model", model, "--keep", reviewed]);
  expect(again.stdout.trim().split("\n").at(-1)).toBe("Which crew looks after Valve 29?");
  expect(again.stderr).toContain("Kept 20 questions");
});

test("--describe and -n 5 give five different questions with the description", () => {
  const questions = ktg(["generate", facts, "--limit", "1", "--describe", "-n", "5"]).stdout.trim().split("\n");
  expect(new Set(questions).size).toBe(5);
  expect(questions[0]).toContain("Jo Park, a Norwegian cellist");
});

test.each([
  [[facts, "--hops", "6"], 2, "from 1 to 5"],
  [[facts, "--hops", "3"], 1, "no path of 3 hops"],
  [["Dune | written by | Frank Herbert"], 1, "--triple"],
  [[facts, "--keep", facts], 1, "none to keep"],
  [["--triple", "XML | last tag | <end>", "--format", "pathquestion"], 1, "would change a value"],
])("generate %j exits with %i and says %s", (args, code, message) => {
  expect(ktg(["generate", ...args])).toMatchObject({
    status: code,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
