import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PUBLIC_DATA } from "../downloads/catalogue.ts";

const FOLDERS = {
  "zmtkeke/IRN": "pathquestion",
  "liyuanfang/mhqg": "pathquestion/split",
  "bisheng/KTG4KBQG": "simplequestions/ktg",
};

/** KTG_DATA's copy of the file at a download's path, if it has one. */
export function publicFile(path: string): Buffer | undefined {
  for (const { repository, commit, path: folder } of Object.values(PUBLIC_DATA).flatMap(({ folders }) => folders)) {
    const [, name] = path.split(`/${repository}/${commit}/${folder}/`);
    const copy = name && join(process.env.KTG_DATA, FOLDERS[repository], name);
    if (copy && existsSync(copy)) return readFileSync(copy);
  }
}
