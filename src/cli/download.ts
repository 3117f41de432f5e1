import { mkdir, readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { Argument, type Command } from "commander";
import { InputError } from "../errors.ts";
import type { InputFile } from "../lab/data.ts";
import { download, DOWNLOAD_HOST, PUBLIC_DATA, type BlobCache, type PublicDataName } from "../lab/downloads.ts";
import { writeAtomically } from "./atomicWrite.ts";
import { cacheFolder } from "./cacheFolder.ts";
import { explain } from "./files.ts";
import { note, print, status } from "./output.ts";
import { openOutputFile } from "./outputFile.ts";
import { enableProxy } from "./proxy.ts";

const cache: BlobCache = {
  get: (id) => readFile(join(cacheFolder(), "downloads", id)),
  async set(id, bytes) {
    await mkdir(join(cacheFolder(), "downloads"), { recursive: true });
    await writeAtomically(join(cacheFolder(), "downloads", id), [bytes]);
  },
};

/** Writes the `files` that `directory` lacks. If one exists with other content, throws and writes none. */
export async function saveDownloadedFiles(
  directory: string,
  files: Pick<InputFile, "name" | "bytes">[],
): Promise<void> {
  await using outputs = new AsyncDisposableStack();
  const pendingWrites: (() => Promise<void>)[] = [];
  for (const { name, bytes } of files) {
    const path = join(directory, name);
    const existingBytes = await readFile(path).catch(() => undefined);
    if (existingBytes?.equals(bytes)) continue;
    await mkdir(dirname(path), { recursive: true }).catch(explain(`The directory ${directory} cannot be written`));
    const output = outputs.use(await openOutputFile(path));
    if (output.exists) throw new InputError(`${path} exists, with other content. Choose another directory with --out.`);
    pendingWrites.push(() => output.write([bytes]));
  }
  for (const write of pendingWrites) await write();
}

async function downloadTo(name: PublicDataName, { out = name }: { out?: string }): Promise<void> {
  enableProxy();
  const data = PUBLIC_DATA[name];
  const files = await download(data, {
    host: process.env.KTG_DOWNLOAD_URL || DOWNLOAD_HOST,
    cache,
    onProgress: (bytes, total) => status(`${data.title}: ${Math.round((100 * bytes) / total)}%`),
  });
  await saveDownloadedFiles(out, files);
  note(`${data.title} (${data.credit}) is downloaded and checked.`);
  await print(resolve(out));
}

export function addDownload(program: Command): void {
  program
    .command("download")
    .description("fetch and check a public data set, and print its folder")
    .addArgument(new Argument("<name>", "the data set").choices(Object.keys(PUBLIC_DATA)))
    .option("--out <folder>", "where to put it (default: a folder with its name)")
    .action(downloadTo);
}
