import { constants } from "node:os";
import { Option, type Command } from "commander";
import { InputError } from "../errors.ts";
import { SPLIT_METHODS } from "../lab/data.ts";
import { assertWritableSize, type Model } from "../lab/models.ts";
import { JOINT_MODEL_NOTICE } from "../lab/privacyNotice.ts";
import { ABLATIONS, REWARDS, SYSTEMS, VARIANTS, type ComputeOptions, type TrainingSettings } from "../lab/settings.ts";
import type { Run } from "../lab/train.ts";
import { loadAsset } from "./assets.ts";
import { describeDevice, withEngine } from "./engine.ts";
import { wikidataOption } from "./files.ts";
import { saveModel } from "./modelFiles.ts";
import {
  addComputeOptions,
  addShapeOptions,
  collect,
  columnsOption,
  decimal,
  FILES_HELP,
  jsonOption,
  presetOption,
  seedOption,
  settingsFrom,
  wholeNumber,
} from "./options.ts";
import { counted, note, percent, print } from "./output.ts";
import { assertNotInput, openOutputFile } from "./outputFile.ts";
import { placeOf, resumedSettings, runToResume, type Saved, savedOf, startingModel, untimed } from "./resume.ts";
import { readTrainingData, type DataOptions } from "./trainingData.ts";
import { trainAndSave, type Outcome } from "./trainingLoop.ts";

interface Options extends ComputeOptions, DataOptions, Partial<TrainingSettings> {
  out: string;
  from?: string;
  resume?: boolean;
  overwrite?: boolean;
  weightsOnly?: boolean;
  json?: boolean;
}

function newSettings(command: Command, options: Options): TrainingSettings {
  const { reward, from, variant, system } = options;
  const settings = settingsFrom(command, options);
  if (reward && !from) {
    command.error("error: --reward fine-tunes a trained model. Add --from with a model file, or --from default.");
  }
  if (variant && system !== "joint") command.error("error: --variant belongs to the joint model. Add --system joint.");
  return settings;
}

function introduce(run: Run, { width }: Options, device: string): void {
  if (width && width !== run.settings.width) note(`The width stays ${run.settings.width}, as in the starting model.`);
  if (run.generatedQuestions) note("No training row has a question, so the grammar rule writes one for each.");
  if (run.rowsWithoutSubject > 0) {
    note(`Left out: ${counted(run.rowsWithoutSubject, "question")} without the subject's name.`);
  }
  note(`Training ${counted(run.parameters, "parameter")} on ${counted(run.trainingRows, "row")} (${device}).`);
}

async function report({ last, rows }: Outcome, { model, steps }: Saved, { out, json }: Options): Promise<void> {
  const { about } = model;
  const { seconds = 0, loss = null } = last ?? {};
  const rowsPerSecond = seconds && rows / seconds;
  const validBleu4 = about.feedback?.kept ? about.feedback.after : about.history.findLast(({ best }) => best)?.bleu4;
  if (json) return print(JSON.stringify({ steps, seconds, rowsPerSecond, loss, validBleu4: validBleu4 ?? null }));
  const score = validBleu4 === undefined ? "" : ` (validation BLEU-4 ${percent(validBleu4)})`;
  const speed = last
    ? `after ${seconds.toFixed(1)} s at ${rowsPerSecond.toFixed(0)} rows/s`
    : "with no step left to do";
  await print(`Done at step ${steps}, ${speed}. ${out} holds the weights of step ${about.steps}${score}.`);
}

async function train(paths: string[], options: Options, command: Command): Promise<void> {
  const { out } = options;
  await assertNotInput(out, [...paths, ...(options.valid ?? [])]);
  await using output = await openOutputFile(out);
  if (output.exists && !options.resume && !options.overwrite) {
    throw new InputError(
      `${out} exists. Choose another --out, or add --resume to continue it or --overwrite to replace it.`,
    );
  }
  const resume = options.resume ? await runToResume(out) : undefined;
  const settings = resume ? resumedSettings(command, resume) : newSettings(command, options);
  const from = await startingModel(options.from, resume);
  const { files, ...data } = await readTrainingData(paths, options, { settings, from, resume });
  await assertNotInput(out, files);
  const write = (model: Model) => saveModel(output, out, model);

  const { startRun } = await import("../lab/train.ts");
  const outcome = await withEngine(options, async (engine) => {
    const run = await startRun(engine, { ...data, settings, from, resume, loadAsset });
    const done = resume?.checkpoint?.steps ?? 0;
    if (done > run.totalSteps) throw new InputError(`${out} is at step ${done} already. Ask for more steps or epochs.`);
    if (!resume) {
      const { checkpointBytes, headerBytes } = run.estimateFileSizes();
      assertWritableSize(checkpointBytes, headerBytes);
    }
    introduce(run, options, describeDevice(engine.info));
    if (resume) note(`Resuming ${placeOf(resume)}.`);
    const validates = data.valid.length > 0 || run.generatedQuestions;
    return trainAndSave(run, { save: (model) => write(untimed(model)), out, validates }).finally(() => run.close());
  });

  const saved = outcome.saved ?? (resume && savedOf(resume));
  if (saved?.model.system === "joint") note(JOINT_MODEL_NOTICE);
  if (outcome.stoppedBy) {
    note(
      `Stopped ${saved?.place ?? "before the first save"}. To go on, repeat the command with --resume${options.overwrite ? " in place of --overwrite" : ""}.`,
    );
    process.exitCode = 128 + constants.signals[outcome.stoppedBy];
    return;
  }
  if (options.weightsOnly) await write(saved!.model);
  await report(outcome, saved!, options);
}

export function addTrain(program: Command): void {
  const command = program
    .command("train")
    .description("train a model on rows with questions, or the joint model on a graph")
    .argument("<file...>", FILES_HELP)
    .requiredOption("--out <file>", "the model file to write")
    .option("--resume", "go on with the run that --out holds")
    .addOption(new Option("--overwrite", "replace the file that --out names").conflicts("resume"))
    .option("--weights-only", "leave what --resume needs out of the finished file, which makes it under half the size")
    .option(
      "--valid <file>",
      "validation rows (default: a file named so, else a tenth; a small fine-tuning run has none)",
      collect,
    )
    .addOption(new Option("--split <by>", "how validation rows are set aside (default: random)").choices(SPLIT_METHODS))
    .addOption(new Option("--system <name>", "the system to train").choices(SYSTEMS).default("ktg"))
    .addOption(new Option("--variant <name>", "the joint model's network (default: attention)").choices(VARIANTS))
    .addOption(presetOption())
    .option("--epochs <n>", "the most passes over the rows; training stops sooner if it stalls", wholeNumber(1))
    .option("--steps <n>", "exactly this many updates, in place of --epochs", wholeNumber(1))
    .addOption(seedOption("the seed of the split, the weights, the batches and dropout"))
    .option("--from <model>", "fine-tune this model file, or default for the shipped model")
    .addOption(new Option("--reward <name>", "run the self-critical stage; needs --from").choices(REWARDS))
    .addOption(
      new Option("--without <part>", "leave a part of the model out; may be repeated")
        .choices(ABLATIONS)
        .argParser(collect),
    )
    .option("--copy-any-entity", "let the model copy any entity of the path, as published")
    .option("--describe", "teach the model to put the subject's description into a question when asked")
    .option("--no-word-vectors", "start KTG's word vectors at random, and not from GloVe")
    .option("--learning-rate <rate>", "Adam's first rate (default: the stage's)", decimal)
    .option("--dropout <share>", "the dropout rate (default: the preset's)", decimal)
    .option("--alpha <weight>", "the weight of the word-type loss (default: 0.5)", decimal)
    .option("--beta <weight>", "the weight of the self-critical loss (default: 6)", decimal)
    .addOption(columnsOption())
    .addOption(wikidataOption())
    .addOption(jsonOption());
  addComputeOptions(addShapeOptions(command)).action(train);
}
