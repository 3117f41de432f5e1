import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { bin, dependencies, optionalDependencies } from "../../package.json";
import { workspace } from "./testing/ktg.ts";

const { path } = workspace();
const command = path(`package/${bin.ktg}`);

// Links stand in for an install, which would need the network. Only the required dependencies are within reach.
beforeAll(() => {
  const tarball = String(execSync(`npm pack --ignore-scripts --silent --pack-destination "${path(".")}"`)).trim();
  execFileSync("tar", ["-xzf", tarball], { cwd: path(".") });
  for (const name of Object.keys(dependencies)) {
    mkdirSync(dirname(path(`node_modules/${name}`)), { recursive: true });
    symlinkSync(resolve("node_modules", name), path(`node_modules/${name}`), "junction");
  }
});

test("the command imports no package that an install would lack", () => {
  const folder = dirname(command);
  const scripts = readdirSync(folder).filter((name) => name.endsWith(".js"));
  const code = scripts.map((name) => readFileSync(resolve(folder, name), "utf8")).join("\n");
  const imported = [...code.matchAll(/(?:^import (?:[^"\n]* from )?|import\()"((?:@[\w.-]+\/)?\w[\w.:-]*)/gm)];
  const packages = new Set(imported.map(([, name]) => name).filter((name) => !isBuiltin(name)));
  expect(packages).toContain("@tensorflow/tfjs-core");
  expect([...packages].filter((name) => !(name in dependencies) && !(name in optionalDependencies))).toEqual([]);
});

test("the packed command generates with the shipped model", () => {
  const args = [command, "generate", "--triple", "Odile Varga | place of birth | Lisbon"];
  expect(String(execFileSync(process.execPath, args, { cwd: path(".") }))).toMatch(/Odile Varga.*\?\n$/);
});

test("the packed command serves the app and its model", async ({ onTestFinished }) => {
  const server = spawn(process.execPath, [command, "--port", "0", "--no-open"], { cwd: path(".") });
  onTestFinished(() => void server.kill());
  const url = String((await once(server.stdout, "data"))[0]);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  for (const file of [script, "sw.js", "models/default.safetensors"]) {
    expect((await fetch(new URL(file, url), { method: "HEAD" })).status, file).toBe(200);
  }
});
