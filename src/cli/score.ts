import type { Command } from "commander";
import type { Tokenisation } from "../lab/data.ts";
import { readInput } from "./files.ts";
import { jsonOption, tokensOption } from "./options.ts";
import { print, scoresLine } from "./output.ts";

export function addScore(program: Command): void {
  program
    .command("score")
    .description("score a text file against reference files, line by line")
    .argument("<hypotheses>", "a system's output, one text a line; - is standard input")
    .argument("<references...>", "files with a reference for each line")
    .addOption(tokensOption("how text is split into tokens").default("words"))
    .addOption(jsonOption())
    .action(async (hypotheses: string, references: string[], options: { tokens: Tokenisation; json?: boolean }) => {
      const { scoreFiles } = await import("../lab/score.ts");
      const [first, ...others] = await Promise.all([hypotheses, ...references].map((path) => readInput(path)));
      const scores = scoreFiles(first, others, options.tokens);
      await print(options.json ? JSON.stringify(scores) : `${scoresLine(scores)}\n${scores.signature}`);
    });
}
