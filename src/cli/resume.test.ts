import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readModel, writeModel } from "../lab/models.ts";
import { COMMAND, STARTER, workspace } from "./testing/ktg.ts";

const { ktg, path, write } = workspace();
const TINY = "--backend wasm --threads 1 --width 8 --batch-size 8 --no-word-vectors --seed 3".split(" ");
const STEPS = 250;
const training = (out, steps = STEPS) => ["train", "rows.jsonl", "--out", out, "--steps", `${steps}`, ...TINY];
const bytes = (name) => readFileSync(path(name));

/**
 * Has the command signal itself at the first line of progress that matches, so that no test races it. Its clock leaps,
 * so it shows every line and saves before each.
 */
function stopAt(line, call, signal = "SIGKILL") {
  const stopper = `
    let [now, sent] = [0, false];
    performance.now = () => (now += 60_000);
    process.stderr.isTTY = true;
    process.stderr.write = (text) => (sent ||= ${line}.test(text) && process.kill(process.pid, "${signal}"));`;
  const flags = [`--import=./${write("stopper.mjs", stopper)}`, COMMAND];
  return spawnSync(process.execPath, [...flags, ...call], { cwd: path(".") });
}

beforeAll(() => {
  write("rows.jsonl", readFileSync(`${STARTER}/valid.jsonl`));
  expect(ktg(training("whole")).status).toBe(0);
  expect(ktg(training("short", 21)).status).toBe(0);
});

test.each([
  { signal: "SIGINT", exit: { status: 130, signal: null } },
  { signal: "SIGKILL", exit: { status: null, signal: "SIGKILL" } },
])("a run stopped by $signal resumes to the same file", ({ signal, exit }) => {
  expect(stopAt(/step 20 of/, training(signal, 1_000_000), signal)).toMatchObject(exit);
  expect(readModel(bytes(signal)).checkpoint.steps).toBeLessThan(STEPS);

  const resumed = ktg([...training(signal), "--resume", "--json"]);
  expect(JSON.parse(resumed.stdout).steps).toBe(STEPS);
  expect(bytes(signal).equals(bytes("whole"))).toBe(true);
});

test.each([
  { stage: "joint", options: ["--system", "joint"] },
  { stage: "self-critical", options: ["--from", "short", "--reward", "rouge"] },
])("a killed $stage run resumes to the same file", ({ stage, options }) => {
  const call = (out, steps) => [...training(out, steps), ...options];
  stopAt(/step 20 of/, call(stage, 1_000_000));
  expect(ktg([...call(stage, 80), "--resume"]).stderr).toContain("Resuming after step 20.");
  ktg(call(`whole ${stage}`, 80));
  expect(bytes(stage).equals(bytes(`whole ${stage}`))).toBe(true);
});

test("a joint run that is killed in TransE and in its feedback round resumes there, to the same file", () => {
  const call = (out) => [
    "train",
    "rows.jsonl",
    "--out",
    out,
    "--system",
    "joint",
    "--epochs",
    "1",
    ...TINY,
    "--resume",
  ];
  function killAt(line) {
    stopAt(line, call("cut"));
    return readModel(bytes("cut")).checkpoint;
  }
  expect(killAt(/TransE: 3 of/).transeEpoch).toBe(3);
  expect(killAt(/Feedback: training, 5 of/).feedback.loop.steps).toBe(5);
  expect(ktg(call("cut")).stderr).toContain("Resuming within the feedback round.");
  ktg(call("uncut"));
  expect(bytes("cut").equals(bytes("uncut"))).toBe(true);
});

test("a save that fails half-way leaves the model that was there", () => {
  copyFileSync(path("short"), path("kept"));
  const call = ["-c", 'ulimit -f 8; exec "$@"', "sh", process.execPath, COMMAND, ...training("kept", 5), "--overwrite"];
  const { status, stderr } = spawnSync("sh", call, { cwd: path("."), encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/left as it was[^]*kept cannot be written.*disk space/)]);
  expect(bytes("kept").equals(bytes("short"))).toBe(true);
  expect(readdirSync(path(".")).filter((name) => name.startsWith("kept"))).toEqual(["kept"]);
});

test("a finished run goes on for more steps with its own settings, as if it had been long from the start", () => {
  copyFileSync(path("short"), path("longer"));
  ktg(["train", "rows.jsonl", "--out", "longer", "--resume", "--steps", `${STEPS}`, ...TINY.slice(0, 4)]);
  expect(bytes("longer").equals(bytes("whole"))).toBe(true);
});

test("with no file yet, --resume starts the run, and --weights-only ends it with a file that cannot resume", () => {
  expect(ktg([...training("new", 21), "--resume", "--weights-only"]).stderr).toContain("starts from the beginning");
  expect(readModel(bytes("new")).weights).toEqual(readModel(bytes("short")).weights);
  expect(ktg([...training("new"), "--resume"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cannot resume"),
  });
});

test.each([
  { change: ["--dropout", "0.4"], message: "started with --dropout 0.2" },
  { change: ["--split", "relation"], message: "other rows" },
  { change: ["--from", "default"], message: "started from scratch" },
  { change: ["--steps", "5"], message: "at step 21 already" },
])("a run is not resumed with $change", ({ change, message }) => {
  const before = bytes("short");
  const { status, stderr } = ktg([...training("short"), "--resume", ...change]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(bytes("short").equals(before)).toBe(true);
});

test("a fine-tuning run resumes with its own starting model or none, and with no other", () => {
  write("few.jsonl", readFileSync(path("rows.jsonl"), "utf8").split("\n").slice(0, 20).join("\n"));
  const call = (steps, ...more) => ["train", "few.jsonl", "--out", "tuned", "--steps", steps, ...TINY, ...more];
  ktg(call("2", "--from", "short"));
  expect(ktg(call("3", "--resume", "--from", "whole")).stderr).toContain("started from another model");
  expect(ktg(call("3", "--resume", "--from", "default")).stderr).toContain("started from another model");
  expect(ktg(call("3", "--resume")).stderr).toContain("Resuming after step 2.");
  expect(ktg(call("4", "--resume", "--from", "short")).stderr).toContain("Resuming after step 3.");
});

test("a run that replays paths with no stored template resumes to the same file", () => {
  write("other.csv", "subject,relation,object,question\nTarn,harbour,Velmar,Which port serves Tarn?\n");
  const call = (out) => ["train", "other.csv", "--out", out, "--steps", "12", "--from", "whole", ...TINY];
  stopAt(/step 6 of/, call("replayed"));
  expect(readModel(bytes("replayed")).checkpoint).toMatchObject({ steps: 6, sets: { initial: expect.any(Object) } });
  ktg(["train", "other.csv", "--out", "replayed", "--resume", ...TINY]);
  ktg(call("whole replayed"));
  expect(bytes("replayed").equals(bytes("whole replayed"))).toBe(true);
});

test("a run from the shipped model resumes after an upgrade has replaced that model", () => {
  write("two.jsonl", readFileSync(path("rows.jsonl"), "utf8").split("\n").slice(0, 2).join("\n"));
  const call = (steps) => ["train", "two.jsonl", "--out", "upgraded", "--from", "default", "--steps", steps, ...TINY];
  ktg(call("1"));
  const run = readModel(bytes("upgraded"));
  write("upgraded", writeModel({ ...run, about: { ...run.about, fromHash: "an earlier shipped model" } }));
  const { status, stderr } = ktg([...call("2"), "--resume"]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/from its own weights[^]*Resuming after step 1\./)]);
});

test("a small fine-tuning run that has set rows aside resumes with that split", () => {
  const call = (steps) => ["train", "rows.jsonl", "--out", "aside", "--steps", steps, "--from", "short", ...TINY];
  ktg([...call("2"), "--split", "random"]);
  expect(readModel(bytes("aside")).about.validRows).toBeGreaterThan(0);
  expect(ktg([...call("3"), "--resume"]).stderr).toContain("Resuming after step 2.");
});

test("a loss that is not finite leaves the last good weights", () => {
  const model = readModel(bytes("short"));
  const doomed = writeModel({ ...model, checkpoint: { ...model.checkpoint, learningRate: 1e38 } });
  writeFileSync(path("doomed"), doomed);
  const { status, stderr } = ktg([...training("doomed"), "--resume"]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/left as it was[^]*stopped being/)]);
  expect(bytes("doomed").equals(doomed)).toBe(true);
  expect(readdirSync(path(".")).filter((name) => name.startsWith("doomed"))).toEqual(["doomed"]);
});

const edited = (from, to) => (file) => Buffer.from(file.toString("latin1").replace(from, to), "latin1");

test.each([
  { kind: "truncated", damage: (file) => file.subarray(0, -100), message: "cannot be opened as a model" },
  { kind: "foreign", damage: edited("ktg-playground", "other-software"), message: "another program" },
  { kind: "newer", damage: edited(/"version":"\d"/, '"version":"9"'), message: "newer" },
])("a $kind model file gets a message, and is not overwritten", ({ kind, damage, message }) => {
  const damaged = damage(bytes("short"));
  writeFileSync(path(kind), damaged);
  for (const call of [
    [...training(kind), "--resume"],
    ["generate", "--triple", "a | r | b", "--model", kind],
  ]) {
    const { status, stderr } = ktg(call);
    expect([status, stderr]).toEqual([1, expect.stringMatching(new RegExp(`^error: ${kind}: .*${message}.*\n$`))]);
  }
  expect(bytes(kind).equals(damaged)).toBe(true);
});
