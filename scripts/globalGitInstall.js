// For `npm install -g GIT_URL`, npm prepares a temporary clone with a second install, which is global too. That one
// puts a link to the clone in the package's place, and the clone is then deleted. This file can go once npm mends
// https://github.com/npm/cli/issues/4148.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./setup.js";

/** If there is such a link, puts back the folder that npm will unpack the package into, and returns its path. */
export function replaceLinkToClone() {
  // The first variable is set only while a git clone is prepared, so `npm link` keeps its link.
  if (!process.env._PACOTE_NO_PREPARE_ || process.env.npm_config_global !== "true") return undefined;
  const folder = join(String(execSync("npm root --global")).trim(), process.env.npm_package_name);
  if (!existsSync(folder) || realpathSync(folder) !== realpathSync(ROOT)) return undefined;
  unlinkSync(folder);
  mkdirSync(folder, { recursive: true });
  // Meanwhile the first install has been unpacking dependencies through the link.
  rmSync(join(ROOT, "node_modules"), { recursive: true, force: true, maxRetries: 10 });
  return folder;
}

/** The link cost the folder some of its dependencies. Call this last, when npm has stopped unpacking them. */
export function restoreDependencies(folder) {
  for (const name of ["package.json", "package-lock.json"]) copyFileSync(join(ROOT, name), join(folder, name));
  // `--include` overrides the inherited setting, which would bring the build tools along.
  run(`npm ci --prefix "${folder}" --global=false --include=prod --omit=dev --ignore-scripts --no-audit --no-fund`);
}
