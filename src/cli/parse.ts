import type { Command } from "commander";
import { loadAsset } from "./assets.ts";
import { readInput } from "./files.ts";
import { print } from "./output.ts";

export function addParse(program: Command): void {
  program
    .command("parse")
    .description("print the dependency tree of each sentence, as CoNLL-U")
    .argument(
      "<file>",
      "English text with a sentence a line, or a .conllu file whose tokens are kept; - is standard input",
    )
    .action(async (path: string) => {
      const { parseFile } = await import("../lab/grammar.ts");
      for await (const sentence of parseFile(await readInput(path), loadAsset)) await print(sentence);
    });
}
