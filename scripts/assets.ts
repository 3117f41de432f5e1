import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** Scripts run in the checkout, and read its shipped files with no build. */
export const loadAsset = (path: string) => readFile(join("public", path));
