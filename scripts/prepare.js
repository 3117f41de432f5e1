// npm runs this before it packs the project, and so also when it installs it from a git URL.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { replaceLinkToClone, restoreDependencies } from "./globalGitInstall.js";
import { installPackages, ROOT, run } from "./setup.js";

if (!process.env.KTG_INSTALLING) {
  const globalFolder = replaceLinkToClone();
  // A global install from git leaves the build's own tools out.
  if (!existsSync(join(ROOT, "node_modules/vite"))) installPackages();
  run("npm run --silent build");
  if (globalFolder) restoreDependencies(globalFolder);
}
