#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { version } from "../../package.json";
import { addBench } from "./bench.ts";
import { addCentre } from "./centre.ts";
import { addConvert } from "./convert.ts";
import { addDownload } from "./download.ts";
import { addEvaluate } from "./evaluate.ts";
import { addGenerate } from "./generate.ts";
import { addKernel } from "./kernel.ts";
import { note } from "./output.ts";
import { addParse } from "./parse.ts";
import { addScore } from "./score.ts";
import { addServe } from "./serve.ts";
import { addTrain } from "./train.ts";
import { addTransE } from "./transe.ts";

const FAILED = 1;
const WRONG_CALL = 2;

const program = new Command("ktg")
  .description("Turn knowledge-base facts into questions. With no command, ktg serves the app.")
  .version(version)
  .showHelpAfterError("Add --help to see how to call it.")
  .exitOverride();

const commands = [
  addServe,
  addConvert,
  addGenerate,
  addTrain,
  addEvaluate,
  addScore,
  addParse,
  addKernel,
  addCentre,
  addTransE,
  addDownload,
  addBench,
];
for (const add of commands) add(program);

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") note(`error: the output cannot be written (${error.message}).`);
  process.exit(error.code === "EPIPE" ? 0 : FAILED);
});
process.stderr.on("error", () => undefined);

const args = process.argv.slice(2);
const meansServe = args.length === 0 || /^--(port|data|no-open)\b/.test(args[0]);

program.parseAsync(meansServe ? ["serve", ...args] : args, { from: "user" }).catch((error: Error) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_CALL;
  } else {
    note(`error: ${process.env.KTG_DEBUG ? error.stack : error.message}`);
    process.exitCode = FAILED;
  }
});
