import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { LoadAsset } from "../lab/assets.ts";
import { explain } from "./files.ts";

/** The built app, which holds the shipped models too. This file runs from dist/cli. */
export const APP_FOLDER = join(fileURLToPath(import.meta.url), "../../app");

export const loadAsset: LoadAsset = (path) =>
  readFile(join(APP_FOLDER, path)).catch(explain(`The app's file ${path} cannot be read`, "Run npm run build."));
