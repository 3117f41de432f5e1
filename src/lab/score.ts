import type { InputFile } from "../data/dataset.ts";
import { fileStem } from "../data/fileNames.ts";
import { fileText } from "../data/fileText.ts";
import { LIMITS, TOO_LONG } from "../data/limits.ts";
import { isBlank, splitLines } from "../data/readers/reading.ts";
import { InputError } from "../errors.ts";
import { scoreTexts, signature, type Scores } from "../metrics/score.ts";
import type { Tokenisation } from "../text/tokenisations.ts";

export type { Scores };

function linesOf(file: InputFile): string[] {
  const lines = splitLines(fileText(file));
  if (lines.at(-1) === "") lines.pop();
  const long = lines.findIndex((line) => line.length > LIMITS.characters);
  if (long < 0) return lines;
  throw new InputError(`${file.name}, line ${long + 1}: ${TOO_LONG}. Put one text on a line.`);
}

/** Scores a text file against reference files, line by line. A blank hypothesis is an empty output and counts. */
export function scoreFiles(
  hypothesisFile: InputFile,
  referenceFiles: InputFile[],
  tokenisation: Tokenisation,
): Scores & { signature: string } {
  const files = [hypothesisFile, ...referenceFiles];
  const texts = files.map(linesOf);
  // Blank lines at the end of every file are no rows.
  const lengths = texts.map((lines) => lines.findLastIndex((line) => !isBlank(line)) + 1);
  const rows = Math.max(...lengths);
  const empty = referenceFiles.find((_, i) => lengths[i + 1] === 0);
  if (empty) throw new InputError(`${empty.name} is empty. Give one reference a line.`);
  const short = texts.findIndex((lines) => lines.length < rows);
  if (short >= 0) {
    throw new InputError(
      `${files[short].name} has ${texts[short].length} of the ${rows} lines that ${files[lengths.indexOf(rows)].name} has. ` +
        "The files must have the same number of lines.",
    );
  }

  const hypotheses = texts[0].slice(0, rows);
  const references = hypotheses.map((hypothesis, row) => {
    const given = texts.slice(1).flatMap((lines) => (isBlank(lines[row]) ? [] : lines[row]));
    if (given.length > 0 || isBlank(hypothesis)) return given;
    throw new InputError(`Line ${row + 1} has a hypothesis and no reference. Check that the files' lines correspond.`);
  });
  const isRow = (_: unknown, row: number) => references[row].length > 0;
  const scored = hypotheses.filter(isRow);
  return {
    ...scoreTexts(scored, references.filter(isRow), tokenisation),
    signature: signature({ data: fileStem(referenceFiles[0].name), split: "all", rows: scored.length, tokenisation }),
  };
}
