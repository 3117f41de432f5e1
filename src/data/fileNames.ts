import type { Split } from "./dataset.ts";

const SPLIT_WORDS = new Map<string, Split>([
  ["train", "train"],
  ["valid", "valid"],
  ["validation", "valid"],
  ["dev", "valid"],
  ["test", "test"],
]);
const SIDE_FILE = /^(?:\.|~\$|(?:readme|licen[cs]e|copying|notice|changelog)\b|thumbs\.db$|desktop\.ini$)/i;

const pathParts = (name: string) => name.split(/[\\/]/);

/** "standard/test.txt.gz" gives "test". */
export function fileStem(name: string): string {
  return pathParts(name)
    .at(-1)!
    .replace(/(?<=.)(\.\w+)?\.gz$|(?<=.)\.\w+$/i, "");
}

/** "data/standard/test.txt" gives "standard". */
export function folderName(name: string): string | undefined {
  const folder = pathParts(name).at(-2);
  return folder && !/^\.+$/.test(folder) ? folder : undefined;
}

/** The one split that a file's name holds as a whole word: "fb_data_test.txt", but not "latest.csv". */
export function splitInName(name: string): Split | undefined {
  const words = pathParts(name)
    .at(-1)!
    .split(/\P{L}+|(?<=\p{Ll})(?=\p{Lu})/u);
  const named = new Set(words.flatMap((word) => SPLIT_WORDS.get(word.toLowerCase()) ?? []));
  return named.size === 1 ? [...named][0] : undefined;
}

/** A read-me, a licence, or a file that an operating system or an editor leaves in a folder. */
export function isSideFile(name: string): boolean {
  const parts = pathParts(name);
  return SIDE_FILE.test(parts.at(-1)!) || parts.includes("__MACOSX") || parts.includes(".git");
}
