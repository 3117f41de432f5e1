import { open, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, relative, sep } from "node:path";
import { constants, gunzipSync } from "node:zlib";
import { InputError } from "../errors.ts";
import { isGzip, isZip, openData, UnusableFile, type InputFile } from "../lab/data.ts";
import { explain, filesUnder, readInput } from "./files.ts";

const PROBE_BYTES = 1 << 16;

export interface OfferedData {
  /** What the app reads from data/index.json. */
  index: { name: string; files: { name: string; url: string; bytes: number }[] }[];
  /** The real path behind each URL of the index. Nothing else in the folder is served. */
  paths: Map<string, string>;
}

/** A file of names, or of ids, is half of a data set and is offered too. */
function readsAsData(file: InputFile): Promise<boolean> {
  return openData([{ ...file, required: true }]).then(
    () => true,
    (error) => error instanceof UnusableFile && error.problem.lacks !== undefined,
  );
}

/** Whether a file's opening reads as data. An archive or a JSON document cannot be read in part, and is read whole. */
async function holdsData(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(PROBE_BYTES)).finally(() => file.close());
  if (bytesRead < PROBE_BYTES) return readsAsData({ name: path, bytes: buffer.subarray(0, bytesRead) });
  const unpacked = isGzip(buffer) ? gunzipSync(buffer, { finishFlush: constants.Z_SYNC_FLUSH }) : buffer;
  const opening = unpacked.subarray(0, unpacked.lastIndexOf("\n", PROBE_BYTES) + 1);
  if (await readsAsData({ name: path, bytes: opening })) return true;
  return (isZip(unpacked) || /^\s*[[{]/.test(unpacked.toString("utf8", 0, 100))) && readsAsData(await readInput(path));
}

/** Each folder under `folder` that holds data files is one data set. A link that leads outside is not followed. */
export async function offerData(folder: string): Promise<OfferedData> {
  const root = await realpath(folder).catch(explain(`The folder ${folder} cannot be read`));
  const sets = new Map<string, OfferedData["index"][number]["files"]>();
  const paths = new Map<string, string>();
  for (const path of await filesUnder(root)) {
    const real = await realpath(path);
    const isInside = real.startsWith(join(root, sep));
    if (!isInside || !(await holdsData(path).catch(() => false))) continue;
    const parts = relative(root, path).split(sep);
    const url = `data/files/${parts.map(encodeURIComponent).join("/")}`;
    const name = dirname(parts.join("/")).replace(/^\.$/, () => basename(root));
    sets.set(name, [...(sets.get(name) ?? []), { name: basename(path), url, bytes: (await stat(path)).size }]);
    paths.set(url, real);
  }
  if (sets.size === 0) throw new InputError(`The folder ${folder} has no data that can be read. ktg convert says why.`);
  return { index: Array.from(sets, ([name, files]) => ({ name, files })), paths };
}
