import type { Command } from "commander";
import { fileStem, folderName, splitData, type Dataset, type Row, type Tokenisation } from "../lab/data.ts";
import type { Decoding } from "../lab/generate.ts";
import type { ComputeOptions } from "../lab/settings.ts";
import { loadAsset } from "./assets.ts";
import { withGenerator } from "./engine.ts";
import { evaluationText } from "./evaluationText.ts";
import { readDataset, wikidataOption } from "./files.ts";
import {
  addComputeOptions,
  addModelOptions,
  collect,
  columnsOption,
  FILES_HELP,
  jsonOption,
  tokensOption,
} from "./options.ts";
import { counted, note, print, status } from "./output.ts";

interface Options extends ComputeOptions {
  columns?: string[];
  model: string;
  tokens?: Tokenisation;
  decode?: Decoding;
  seed: number;
  train?: string[];
  describedReferences?: boolean;
  slices?: boolean;
  worst?: boolean;
  json?: boolean;
}

/** The files as a signature names them: "standard/test". */
function splitLabel({ files }: Dataset): string {
  return files.map(({ name }) => [folderName(name), fileStem(name)].filter(Boolean).join("/")).join("+");
}

/** Files of other splits are left out, so that a data set's whole folder cannot put test questions among the templates. */
async function trainingRows({ train, columns, seed }: Options): Promise<Row[] | undefined> {
  return train && splitData(await readDataset(train, { columns }), { seed, shares: "train" }).train;
}

async function evaluateModel(paths: string[], options: Options): Promise<void> {
  const dataset = await readDataset(paths, options);
  const unasked = dataset.rows.filter((row) => !row.question).length;
  if (unasked > 0 && unasked < dataset.rows.length) note(`Not scored: ${counted(unasked, "row")} with no question.`);
  if (dataset.files.some(({ split }) => split === "train")) {
    note("The training file is scored too. For a test score, name the test file alone.");
  }
  const training = await trainingRows(options);

  const { evaluate } = await import("../lab/evaluate.ts");
  const result = await withGenerator(options, async (generator) => {
    const evaluation = await evaluate(
      generator,
      { name: dataset.name, rows: dataset.rows, split: splitLabel(dataset), training },
      {
        tokenisation: options.tokens ?? dataset.tokenisation,
        decode: options.decode,
        seed: options.seed,
        describedReferences: options.describedReferences,
        loadAsset,
        onProgress: (done, total) => status(`${done} of ${total} rows`),
      },
    );
    const { model } = generator;
    const usesStoredTemplates = model.templates.length > 0 && !training?.some(({ question }) => question);
    const templateMinSubjects = usesStoredTemplates && model.system === "ktg" ? model.templateMinSubjects : undefined;
    return { ...evaluation, templateMinSubjects };
  });
  if (result.templateMinSubjects) {
    note(
      `The template baseline may be too low: it has only the model file's templates, which at least ` +
        `${result.templateMinSubjects} subjects share. For the full baseline, add --train with the training file.`,
    );
  }
  await print(options.json ? JSON.stringify(result) : evaluationText(result, options));
}

export function addEvaluate(program: Command): void {
  const command = program
    .command("evaluate")
    .description("score a model on every row that has a question")
    .argument("<file...>", FILES_HELP)
    .addOption(tokensOption("how text is split into tokens (default: split for PathQuestion, else words)"))
    .option("--train <file>", "training rows, for the template baseline and the seen and unseen slices", collect)
    .option("--described-references", "as published: put the subject's description into questions and references")
    .option("--slices", "also print BLEU-4 by relation, by hops, and by seen or unseen")
    .option("--worst", "also print the rows with the lowest sentence BLEU")
    .addOption(columnsOption())
    .addOption(wikidataOption())
    .addOption(jsonOption());
  addComputeOptions(addModelOptions(command)).action(evaluateModel);
}
