import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

/** The grammar's shipped files are zip archives of byte tables and word lists. */
export type Archive = Record<string, Uint8Array>;

// A fixed date makes the same tables give the same file.
export const writeArchive = (parts: Archive) => zipSync(parts, { level: 9, mtime: "2000-01-01T00:00:00" });
export const readArchive = (bytes: Uint8Array): Archive => unzipSync(bytes);

export const packWords = (words: string[]) => strToU8(words.join("\n"));
export const unpackWords = (bytes: Uint8Array) => strFromU8(bytes).split("\n");

export const unsigned = (table: Int8Array) => new Uint8Array(table.buffer, table.byteOffset, table.length);
export const signed = (bytes: Uint8Array) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
