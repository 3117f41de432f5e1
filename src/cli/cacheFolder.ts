import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import envPaths from "env-paths";

const APP_NAME = "ktg-playground";

/** Returns the directory of cached downloads and Wikidata replies. It can be deleted at any time. */
export function cacheFolder(): string {
  const { KTG_CACHE, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  const standardDirectory = envPaths(APP_NAME, { suffix: "" }).cache;
  // Version 0.2.0 used this directory, which is not the standard one on macOS and Windows.
  const legacyDirectory = join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), APP_NAME);
  return KTG_CACHE || ([standardDirectory, legacyDirectory].find(existsSync) ?? standardDirectory);
}
