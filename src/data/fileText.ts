import { InputError } from "../errors.ts";
import type { InputFile } from "./dataset.ts";

const SAVE_AS_CSV = "Save the sheet as .xlsx or as “CSV UTF-8”.";
const OTHER_ARCHIVE = "Only gzip and zip are read, so unpack it first.";
const BINARY_FORMATS: [signature: string, offset: number, advice: string][] = [
  ["\xd0\xcf\x11\xe0", 0, `is an old Office file, or one with a password. ${SAVE_AS_CSV}`],
  ["%PDF-", 0, "is a PDF. Give the facts as a table, JSON Lines or one triple a line."],
  ["PAR1\x15", 0, "is a Parquet file. Export it as CSV or JSON Lines."],
  ["SQLite format 3\0", 0, "is a database. Export its facts as CSV."],
  ["ustar\0", 257, `is a tar archive. ${OTHER_ARCHIVE}`],
  ["ustar  \0", 257, `is a tar archive. ${OTHER_ARCHIVE}`],
  ["1AY&SY", 4, `is packed with bzip2. ${OTHER_ARCHIVE}`],
  ["\xfd7zXZ", 0, `is packed with xz. ${OTHER_ARCHIVE}`],
  ["7z\xbc\xaf", 0, `is a 7z archive. ${OTHER_ARCHIVE}`],
];

export function hasSignature(bytes: Uint8Array, signature: string, offset = 0): boolean {
  return String.fromCharCode(...bytes.subarray(offset, offset + signature.length)) === signature;
}

/** A file's UTF-8 text. */
export function fileText({ name, bytes }: InputFile): string {
  const binary = BINARY_FORMATS.find(([signature, offset]) => hasSignature(bytes, signature, offset));
  if (binary) throw new InputError(`${name} ${binary[2]}`);
  const notText = new InputError(
    `${name} is not UTF-8 text. Save it with the UTF-8 encoding (in a spreadsheet, as “CSV UTF-8”).`,
  );
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw notText;
  }
  if (text.includes("\0")) throw notText;
  return text;
}
