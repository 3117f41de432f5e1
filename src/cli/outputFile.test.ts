import { spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { constants } from "node:os";
import { beforeAll, expect, test } from "vitest";
import { readModel } from "../lab/models.ts";
import { saveDownloadedFiles } from "./download.ts";
import { explain } from "./files.ts";
import { COMMAND, workspace } from "./testing/ktg.ts";

const { ktg, path, start, write } = workspace();
const ROWS = "subject,relation,object,question\nTarn,harbour,Velmar,Which port serves Tarn?\n";
const TINY = "--backend wasm --threads 1 --width 8 --no-word-vectors --steps 1".split(" ");
const getTrainArguments = (out, ...extra) => ["train", "rows.csv", "--out", out, ...TINY, ...extra];
const runTraining = (out, ...extra) => ktg(getTrainArguments(out, ...extra));
const readText = (name) => fs.readFileSync(path(name), "utf8");
const getStepCount = (name) => readModel(fs.readFileSync(path(name))).checkpoint.steps;
const listFiles = (part) => fs.readdirSync(path(".")).filter((name) => name.includes(part));
const expectRefusal = (result, message) =>
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });

/** Trains with `code` run in the CLI's process when a save has written its temporary file, before the rename. */
function runTrainingWithSaveHook(out, code, ...extra) {
  const hook = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const { writeFile } = fs.promises;
    fs.promises.writeFile = async (...args) => { await writeFile(...args); ${code}; };
    syncBuiltinESMExports();`;
  const args = [`--import=./${write("hook.mjs", hook)}`, COMMAND, ...getTrainArguments(out, ...extra)];
  return spawnSync(process.execPath, args, { cwd: path("."), encoding: "utf8" });
}

beforeAll(() => void write("rows.csv", ROWS));

test("an existing file is replaced only with --overwrite, through its link and with its mode", () => {
  fs.chmodSync(path(write("notes.csv", ROWS)), 0o600);
  fs.symlinkSync("notes.csv", path("link"));
  for (const out of ["notes.csv", "link"]) expectRefusal(runTraining(out), /exists.*--overwrite/);
  expectRefusal(runTraining("notes.csv", "--resume"), /cannot be opened as a model/);
  expect(readText("notes.csv")).toBe(ROWS);

  expect(runTraining("link", "--overwrite").status).toBe(0);
  expect(getStepCount("notes.csv")).toBe(1);
  expect(fs.lstatSync(path("link")).isSymbolicLink()).toBe(true);
  expect(fs.statSync(path("notes.csv")).mode & 0o777).toBe(0o600);
  expect(listFiles("notes")).toEqual(["notes.csv"]);
});

test("--overwrite replaces neither an input, under any name, nor a dangling link", () => {
  fs.symlinkSync("rows.csv", path("symbolic"));
  fs.linkSync(path("rows.csv"), path("hard"));
  fs.symlinkSync("absent", path("dangling"));
  write("data/more.csv", ROWS);
  for (const out of ["./rows.csv", "symbolic", "hard", "data/more.csv"]) {
    expectRefusal(runTraining(out, "--overwrite", "data"), /one of the data files/);
  }
  expectRefusal(runTraining("dangling", "--overwrite"), /not a regular file/);
  expect([readText("rows.csv"), readText("data/more.csv")]).toEqual([ROWS, ROWS]);
});

test("a second run on one output is refused while the first lives", async ({ onTestFinished }) => {
  const firstRun = start(getTrainArguments("busy", "--steps", "1000000000"));
  onTestFinished(() => void firstRun.kill("SIGKILL"));
  await once(firstRun.stderr, "data");
  expectRefusal(runTraining("busy", "--overwrite"), /Another ktg process/);
  firstRun.kill("SIGKILL");
  await once(firstRun, "exit");
  expect(runTraining("busy", "--overwrite").status).toBe(0);
});

test("the next run removes the temporary file of a killed save, and no other file", () => {
  expect(runTrainingWithSaveHook("killed", 'process.kill(process.pid, "SIGKILL")').signal).toBe("SIGKILL");
  expect(listFiles("killed")).toContainEqual(expect.stringMatching(/^killed\.\d+$/));
  for (const name of ["killed.1", "killed.tmp", "killed.4321.tmp"]) write(name, "");
  expect(runTraining("killed", "--resume").status).toBe(0);
  expect(listFiles("killed")).toEqual(["killed", "killed.1", "killed.tmp"]);
});

test("Ctrl-C during a save lets it finish", () => {
  const interrupt = 'process.kill(process.pid, "SIGINT")';
  expect(runTrainingWithSaveHook("interrupted", interrupt, "--steps", "1000000000").status).toBe(130);
  expect(getStepCount("interrupted")).toBeGreaterThan(0);
});

test("a file that appears during the run stays, and the model is saved beside it", () => {
  const result = runTrainingWithSaveHook("raced", 'fs.writeFileSync("raced", "notes")');
  expectRefusal(result, /Another program has written raced/);
  expect(readText("raced")).toBe("notes");
  expect(getStepCount(/saved as (\S+)\./.exec(result.stderr)[1])).toBe(1);
});

test("a model over the limit for data is read as a model, and skipped in a data directory", () => {
  write("project/rows.csv", ROWS);
  runTraining("project/model");
  fs.truncateSync(path("project/model"), 500_000_001);
  expect(ktg(["convert", "project"]).status).toBe(0);
  const generate = () => ktg(["generate", "rows.csv", "--model", "project/model"]);
  expectRefusal(generate(), /bytes after its last tensor/);
  fs.truncateSync(path("project/model"), 2_000_000_001);
  expectRefusal(generate(), /limit of 2,000 MB/);
});

test.each(["ENOSPC", "EDQUOT"])("%s is explained as a lack of space", (code) => {
  expect(() => explain("m cannot be written")({ code, errno: -constants.errno[code] })).toThrow("Free some disk space");
});

test("a download adds missing files, and writes none if one exists with other content or as a dangling link", async () => {
  const files = ["a.txt", "sub/b.txt"].map((name) => ({ name, bytes: Buffer.from(name) }));
  write("edited/sub/b.txt", "notes");
  await expect(saveDownloadedFiles(path("edited"), files)).rejects.toThrow("other content");
  expect(fs.readdirSync(path("edited"), { recursive: true })).toEqual(["sub", "sub/b.txt"]);

  fs.mkdirSync(path("linked"));
  fs.symlinkSync("absent", path("linked/a.txt"));
  await expect(saveDownloadedFiles(path("linked"), files)).rejects.toThrow("not a regular file");

  write("partial/a.txt", "a.txt");
  await saveDownloadedFiles(path("partial"), files);
  expect(readText("partial/sub/b.txt")).toBe("sub/b.txt");
});
