import type { Command } from "commander";
import { readDataset, wikidataOption, type ReadOptions } from "./files.ts";
import { columnsOption, FILES_HELP } from "./options.ts";
import { printEach } from "./output.ts";

export function addConvert(program: Command): void {
  program
    .command("convert")
    .description("read data and print its rows as JSON Lines")
    .argument("<file...>", FILES_HELP)
    .addOption(columnsOption())
    .addOption(wikidataOption())
    .action(async (paths: string[], options: ReadOptions) => {
      const { rows } = await readDataset(paths, options);
      await printEach(rows, (row) => JSON.stringify(row));
    });
}
