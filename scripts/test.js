import { softwareVulkanEnv } from "./browser.js";
import { installBrowser, installPackages, run } from "./setup.js";

installPackages();
installBrowser();
run("npm run build");
run("node scripts/lint.js");
run("npx vitest run", softwareVulkanEnv());
run("npx playwright test");
