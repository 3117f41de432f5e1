import { InputError } from "../errors.ts";
import { isFineTuning, splitData, splitForFineTuning, splitInName, type SplitOptions } from "../lab/data.ts";
import { hasSameRows, originOf } from "../lab/origin.ts";
import type { RunInput } from "../lab/train.ts";
import { openAndReport, readInputs, type ReadOptions } from "./files.ts";
import { counted, note } from "./output.ts";

export interface DataOptions extends ReadOptions {
  valid?: string[];
  split?: SplitOptions["by"];
}

/** The rows of a run, and the files that they came from. */
export async function readTrainingData(
  paths: string[],
  { valid = [], split: by, columns, wikidata }: DataOptions,
  { settings, from, resume }: Pick<RunInput, "settings" | "from" | "resume">,
): Promise<Pick<RunInput, "train" | "valid" | "dataName" | "tokenisation"> & { files: string[] }> {
  const validFiles = await readInputs(valid);
  const isValid = (name: string) => validFiles.some((file) => file.name === name);
  const files = [...(await readInputs(paths)).filter(({ name }) => !isValid(name)), ...validFiles];
  const { seed, system } = settings;
  const how: SplitOptions = { seed, by, shares: valid.length > 0 ? "train" : "train-valid" };

  async function readSplits(wikidata: ReadOptions["wikidata"]) {
    const dataset = await openAndReport(files, {
      columns,
      wikidata,
      splits: Object.fromEntries(validFiles.map(({ name }) => [name, "valid"])),
    });
    // A run goes on with the split that it began with.
    const fineTunes = resume
      ? hasSameRows(resume, originOf(splitForFineTuning(dataset, how)))
      : isFineTuning(from, settings);
    const splits = (fineTunes ? splitForFineTuning : splitData)(dataset, how);
    const facts = dataset.rows.filter(({ question }) => !question);
    return { dataset, splits, facts, train: system === "joint" ? splits.train.concat(facts) : splits.train };
  }

  let data = await readSplits(wikidata);
  if (resume && wikidata && !hasSameRows(resume, originOf({ train: data.train, valid: data.splits.valid }))) {
    note("These are not the run's rows. Reading the data again, with the look-up rules of version 0.2.0.");
    data = await readSplits("legacy");
  }
  const { dataset, splits, facts, train } = data;

  if (valid.length > 0 && splits.valid.length === 0) throw new InputError("No row of --valid has a question.");
  if (train.length === 0 && splits.valid.length + splits.test.length > 0) {
    throw new InputError("Every file of questions is a validation or test file. Add a file to train on.");
  }
  for (const { name, split } of dataset.files) {
    if (split === "test") note(`${name} is the test split, and is not used.`);
    else if (!split && splitInName(name) === "test") note(`${name} is trained on, although its name says test.`);
  }
  if (by && dataset.files.some(({ split }) => split === "valid")) {
    note("Files that are a split stay whole, whatever --split says.");
  }
  if (facts.length > 0 && splits.train.length > 0) {
    note(`${system === "joint" ? "For TransE only" : "Left out"}: ${counted(facts.length, "row")} with no question.`);
  }
  const { name: dataName, tokenisation } = dataset;
  return { train, valid: splits.valid, dataName, tokenisation, files: dataset.files.map(({ name }) => name) };
}
