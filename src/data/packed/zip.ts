import { Uint8ArrayReader, ZipReader, type FileEntry } from "@zip.js/zip.js/lib/zip-core-custom.js";
import { InputError } from "../../errors.ts";
import type { InputFile } from "../dataset.ts";
import { isSideFile } from "../fileNames.ts";
import type { CheckRoom } from "./unpack.ts";

const MOST_ENTRIES = 10_000;
const OTHER_DOCUMENT = /^(?:\[Content_Types\]\.xml|mimetype|Index\/Document\.iwa)$/;

async function listEntries({ name, bytes }: InputFile): Promise<FileEntry[]> {
  // Some writers of workbooks give an entry's two headers different flags. The checksum still guards the content.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    useWebWorkers: false,
    checkCrc32: true,
    strictness: "tolerant",
  });
  const entries: FileEntry[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (entry.directory) continue;
    if (entry.encrypted) throw new InputError(`${name} has a password. Unpack it first.`);
    if (entries.push(entry) > MOST_ENTRIES) {
      throw new InputError(`${name} holds more than the limit of ${MOST_ENTRIES.toLocaleString("en")} files.`);
    }
  }
  return entries.sort((a, b) => (a.filename < b.filename ? -1 : 1));
}

/** An entry that is longer than it says overflows its array, which stops the unpacking. */
async function contentOf(entry: FileEntry): Promise<Uint8Array> {
  const bytes = new Uint8Array(entry.uncompressedSize);
  let at = 0;
  const write = (piece: Uint8Array) => {
    bytes.set(piece, at);
    at += piece.length;
  };
  await entry.getData(new WritableStream({ write }));
  return bytes;
}

async function readEntries(entries: FileEntry[], checkRoom: CheckRoom): Promise<InputFile[]> {
  checkRoom(entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0));
  const files: InputFile[] = [];
  for (const entry of entries) files.push({ name: entry.filename, bytes: await contentOf(entry) });
  return files;
}

/** An archive's files without its read-me and system files, or a workbook's sheets as text. */
export async function unzip(file: InputFile, checkRoom: CheckRoom): Promise<InputFile[]> {
  const damaged = (error: unknown): never => {
    if (error instanceof InputError) throw error;
    throw new InputError(`${file.name} is a damaged or incomplete zip file or workbook. Download or save it again.`, {
      cause: error,
    });
  };
  const entries = await listEntries(file).catch(damaged);
  const read = (wanted: (path: string) => boolean) =>
    readEntries(
      entries.filter(({ filename }) => wanted(filename)),
      checkRoom,
    ).catch(damaged);

  if (entries.some(({ filename }) => filename === "xl/workbook.xml")) {
    const parts = await read((path) => /\.(xml|rels)$/.test(path));
    const { sheetsAsText } = await import("./workbook.ts");
    return sheetsAsText(file, parts, checkRoom).catch(damaged);
  }
  if (entries.some(({ filename }) => OTHER_DOCUMENT.test(filename))) {
    throw new InputError(`${file.name} is an office document that cannot be read. Save it as .xlsx or “CSV UTF-8”.`);
  }
  const files = await read((path) => !isSideFile(path));
  if (files.length === 0) throw new InputError(`${file.name} holds no data file.`);
  const required = files.length === 1 && (file.required ?? !file.name.includes("/"));
  return files.map(({ name, bytes }) => ({ name: `${file.name}/${name}`, bytes, required }));
}
