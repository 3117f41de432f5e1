// Runs before any package is installed, so it uses Node's own modules only.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findBrowser } from "./browser.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

function exitCode(command, env) {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: "inherit", env: { ...process.env, ...env } }).status ?? 1;
}

/** Runs a shell command in the project's folder, and ends this process if it fails. */
export function run(command, env) {
  const code = exitCode(command, env);
  if (code !== 0) process.exit(code);
}

/** The same for commands that can run side by side. */
export async function runTogether(...commands) {
  const exits = commands.map((command) => once(spawn(command, { cwd: ROOT, shell: true, stdio: "inherit" }), "exit"));
  if ((await Promise.all(exits)).some(([code]) => code !== 0)) process.exit(1);
}

export function installPackages() {
  const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // npm writes this hidden copy of the lock file last, so it is older only after a change or a broken install.
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  // The variable keeps prepare.js from building, which the caller does next.
  run("npm install --include=dev --global=false --no-save --no-audit --no-fund", { KTG_INSTALLING: "1" });
}

export function installBrowser() {
  if (findBrowser()) return;
  const rootOnDebian = process.getuid?.() === 0 && existsSync("/etc/debian_version");
  const installed = exitCode("npx playwright install chromium --no-shell") === 0;
  if (rootOnDebian) {
    const command = installed
      ? "npx playwright install-deps chromium"
      : "apt-get update && apt-get install -y chromium";
    run(command, { DEBIAN_FRONTEND: "noninteractive" });
  }
  if (findBrowser()) return;
  console.error("The tests need Chromium or Chrome. Install one, or set KTG_BROWSER to its path.");
  process.exit(1);
}
