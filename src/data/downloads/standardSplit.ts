/** PathQuestion's standard split is published as questions and flattened paths. This finds their whole lines. */
import { InputError } from "../../errors.ts";
import type { InputFile } from "../dataset.ts";
import { fileText } from "../fileText.ts";
import { isBlank, splitLines } from "../readers/reading.ts";

const PARTS = { train: "train", valid: "dev", test: "test" };

const linesOf = (file: InputFile) => splitLines(fileText(file)).filter((line) => !isBlank(line));

/** Equal for a question and its path, with underscores or with spaces. */
const keyOf = (question: string, path: string) =>
  [question, path].map((text) => text.replace(/[\s_#]+/g, " ").trim()).join("\t");

export function standardSplit(downloaded: InputFile[]): InputFile[] {
  const byKey = new Map<string, string[]>();
  for (const line of downloaded.filter(({ name }) => name.endsWith(".txt")).flatMap(linesOf)) {
    const [question, , path] = line.split("\t");
    const key = keyOf(question, path.split("#<end>")[0]);
    byKey.set(key, [...(byKey.get(key) ?? []), line]);
  }
  return Object.entries(PARTS).map(([split, part]) => {
    const [questions, paths] = ["tgt", "src"].map((end) =>
      linesOf(downloaded.find(({ name }) => name === `${part}.${end}`)!),
    );
    const lines = questions.map((question, i) => {
      const line = byKey.get(keyOf(question, paths[i].replace(/￨\w/g, "")))?.shift();
      if (line === undefined) throw new InputError(`Line ${i + 1} of ${part}.tgt is not among PathQuestion's lines.`);
      return `${line}\n`;
    });
    return { name: `${split}.txt`, bytes: new TextEncoder().encode(lines.join("")) };
  });
}
