import { InputError } from "../../errors.ts";
import type { InputFile } from "../dataset.ts";
import { hasSignature } from "../fileText.ts";
import { checkFileSize } from "../limits.ts";

/** Enough for a workbook in a zip in a gzip file. An archive can hold itself, so there has to be an end. */
const DEEPEST = 3;

/** Throws if one of the user's files would unpack to more than the limit with so many bytes more. */
export type CheckRoom = (bytes: number) => void;

export const isGzip = (bytes: Uint8Array): boolean => hasSignature(bytes, "\x1f\x8b");
export const isZip = (bytes: Uint8Array): boolean => ["PK\x03\x04", "PK\x05\x06"].some((s) => hasSignature(bytes, s));

/** The plain files in a gzip file, an archive or a workbook. Any other file is itself. */
export async function unpack(outermost: InputFile): Promise<InputFile[]> {
  checkFileSize(outermost.name, outermost.bytes.length);
  let used = 0;
  const checkRoom: CheckRoom = (bytes) => checkFileSize(outermost.name, used + bytes);
  const use = (files: InputFile[]) => files.forEach(({ bytes }) => (used += bytes.length));

  async function open(file: InputFile, depth: number): Promise<InputFile[]> {
    if (!isGzip(file.bytes) && !isZip(file.bytes)) return [file];
    if (depth === DEEPEST) throw new InputError(`${outermost.name} holds archives within archives. Unpack it first.`);
    const inside = isGzip(file.bytes)
      ? [(await import("./gzip.ts")).gunzip(file, checkRoom)]
      : await (await import("./zip.ts")).unzip(file, checkRoom);
    use(inside);
    const files: InputFile[][] = [];
    for (const inner of inside) files.push(await open(inner, depth + 1));
    return files.flat();
  }
  return open(outermost, 0);
}
