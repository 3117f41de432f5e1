import { fileStem, folderName } from "./fileNames.ts";
import { PATH_QUESTION } from "./readers/pathQuestion.ts";
import { SIMPLE_QUESTIONS } from "./readers/simpleQuestions.ts";
import type { FileContents } from "./readFile.ts";

/** The editions of SimpleQuestions differ in their rows, so each has a name of its own. */
function publicName({ format, rows: [{ entities, relations }] }: FileContents): string | undefined {
  if (format === PATH_QUESTION) return "pathquestion";
  const hasFreebaseRelations = /\w\/\w/.test(relations[0]);
  if (/^m\.0/.test(entities[0].id ?? "") && hasFreebaseRelations) return "simplequestions";
  if (format === SIMPLE_QUESTIONS) return hasFreebaseRelations ? "simplequestions-ktg" : "simplequestions-wikidata";
}

/** What to call the data set that these files make. Each has rows. */
export function datasetName(files: FileContents[]): string {
  const shared = (names: (string | undefined)[]) => new Set(names).size === 1 && names[0];
  const first = fileStem(files[0].name);
  return (
    shared(files.map(publicName)) ||
    (files.length === 1 && first) ||
    shared(files.map(({ name }) => folderName(name))) ||
    `${first} and ${files.length - 1} more`
  );
}
