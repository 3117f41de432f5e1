import { InvalidArgumentError, Option, type Command } from "commander";
import { InputError } from "../errors.ts";
import { TOKENISATIONS } from "../lab/data.ts";
import { DECODINGS } from "../lab/generate.ts";
import { BACKENDS, KERNELS, PRESETS, resolveSettings, type TrainingSettings } from "../lab/settings.ts";

export const FILES_HELP = "data files or folders; - is standard input";

export function wholeNumber(least: number, most = Infinity): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least}${most < Infinity ? ` to ${most}` : " up"}.`);
  };
}

export function decimal(text: string): number {
  if (text.trim() !== "" && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a number, such as 0.001.");
}

/** For an option that may be given several times. */
export const collect = (value: string, earlier: string[] = []) => [...earlier, value];

export const columnsOption = () =>
  new Option(
    "--columns <list>",
    "a table's subject,relation,object[,question] columns, by heading or number",
  ).argParser((list) => list.split(","));

export const tokensOption = (help: string) => new Option("--tokens <name>", help).choices(TOKENISATIONS);

export const jsonOption = () => new Option("--json", "print the result as JSON");

export const seedOption = (help: string) =>
  new Option("--seed <n>", help).argParser(wholeNumber(0, 2 ** 32 - 1)).default(1);

export const presetOption = () =>
  new Option("--preset <name>", "the model's size").choices(Object.keys(PRESETS)).default("small");

export function addShapeOptions(command: Command): Command {
  return command
    .option("--width <n>", "the width of the layers (default: the preset's)", wholeNumber(1))
    .option("--batch-size <n>", "rows in one update (default: the preset's)", wholeNumber(1));
}

export function addModelOptions(command: Command): Command {
  return command
    .option("--model <file>", "a model file, or default for the shipped model", "default")
    .addOption(new Option("--decode <method>", "how a question is found (default: the model's own)").choices(DECODINGS))
    .addOption(seedOption("the seed of decoding that samples"));
}

export function addComputeOptions(command: Command): Command {
  return command
    .addOption(new Option("--backend <name>", "where to compute").choices(BACKENDS).default("auto"))
    .option("--threads <n>", "WASM threads (default: by the machine's cores)", wholeNumber(1))
    .addOption(new Option("--kernels <kind>", "our own, or stock TensorFlow.js ops").choices(KERNELS).default("fused"));
}

/** Settings that are out of range came from the command line, so they are a wrong call. */
export function settingsFrom(command: Command, chosen: Partial<TrainingSettings>): TrainingSettings {
  try {
    return resolveSettings(chosen);
  } catch (error) {
    if (error instanceof InputError) command.error(`error: ${error.message}`);
    throw error;
  }
}
