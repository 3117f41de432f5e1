import type { Row } from "../data/row.ts";
import { SUBJECT, typeQuestion, type WordType } from "../text/goldTypes.ts";
import { levels } from "../text/words.ts";

export { answerIndex, answerOf } from "../data/answers.ts";
export { SPLITS, type DataFile, type Dataset, type InputFile, type SkippedRow, type Split } from "../data/dataset.ts";
export { fileStem, folderName, isSideFile, splitInName } from "../data/fileNames.ts";
export { checkFileSize, LIMITS } from "../data/limits.ts";
export { openData, type OpenOptions } from "../data/openData.ts";
export { parseTyped, typedIds } from "../data/readers/typed.ts";
export { isBareIdReason } from "../data/checkRow.ts";
export { isGzip, isZip } from "../data/packed/unpack.ts";
export { rowsAsTable } from "../data/rowTable.ts";
export { UnusableFile } from "../data/unusableFile.ts";
export { UNKNOWN_LABEL, type Entity, type Row } from "../data/row.ts";
export { escapeCell, joinList } from "../data/spreadsheetCells.ts";
export { SPLIT_METHODS, splitData, type SplitOptions } from "../data/split.ts";
export { summariseData, type Count, type DataSummary } from "../data/summary.ts";
export { isFineTuning, splitForFineTuning } from "./fineTuning.ts";
export { SUBJECT, WORD_TYPES, type WordType } from "../text/goldTypes.ts";
export { TOKENISATIONS, type Tokenisation } from "../text/tokenisations.ts";

/** The words of a row's question with their gold types, the subject as one word. None if the row has no question. */
export function goldWords({ question = "", entities: [subject], relations }: Row): { text: string; type: WordType }[] {
  const lastLevels = relations.map((relation) => levels(relation).at(-1)!);
  const { tokens, types } = typeQuestion(question, subject.label, lastLevels);
  return tokens.map((token, i) => ({ text: token === SUBJECT ? subject.label : token, type: types[i] }));
}
