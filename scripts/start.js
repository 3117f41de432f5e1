import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { installPackages, ROOT, run } from "./setup.js";

installPackages();
console.error("Building the app…");
run("npm run --silent build");
// npm moves to the project's folder; paths in the arguments are meant from where the user stood.
const server = spawnSync(process.execPath, [join(ROOT, "dist/cli/ktg.js"), "serve", ...process.argv.slice(2)], {
  cwd: process.env.INIT_CWD,
  stdio: "inherit",
});
process.exit(server.status ?? 1);
