import { execFile, spawn, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { afterAll } from "vitest";

export const COMMAND = resolve("dist/cli/ktg.js");
export const STARTER = resolve("public/starter");

/** The built command, run in a scratch folder that lasts as long as the test file. */
export function workspace() {
  const cwd = mkdtempSync(join(tmpdir(), "ktg-"));
  afterAll(() => rmSync(cwd, { recursive: true }));
  return {
    path: (name) => join(cwd, name),
    write(name, text) {
      mkdirSync(dirname(join(cwd, name)), { recursive: true });
      writeFileSync(join(cwd, name), text);
      return name;
    },
    ktg: (args, input?) => spawnSync(process.execPath, [COMMAND, ...args], { cwd, input, encoding: "utf8" }),
    /** Leaves this process free to serve a mock, and keeps the command's cache in the scratch folder. */
    ktgWith: (variables, args) =>
      new Promise((resolve) => {
        const env = { ...process.env, KTG_CACHE: join(cwd, "cache"), no_proxy: "127.0.0.1", ...variables };
        execFile(process.execPath, [COMMAND, ...args], { cwd, env }, (error, stdout, stderr) =>
          resolve({ status: error ? error.code : 0, stdout, stderr }),
        );
      }),
    start: (args) => spawn(process.execPath, [COMMAND, ...args], { cwd }),
  };
}

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
