import { Option, type Command } from "commander";
import { askAbout, EXPANSIONS, findEntity, openGraph, type CentreQuestion, type Expansion } from "../lab/graph.ts";
import { readDataset } from "./files.ts";
import { columnsOption, FILES_HELP, seedOption, wholeNumber } from "./options.ts";
import { counted, note, print } from "./output.ts";

const MOST_QUESTIONS = 1000;
const OTHERS_IN_A_NOTE = 5;

interface CentreOptions {
  entity: string;
  count: number;
  more: number;
  expand: Expansion;
  format: "text" | "jsonl";
  seed: number;
  columns?: string[];
}

function jsonLine({ question, answer, others, otherCount }: CentreQuestion): string {
  const otherAnswers = others.map(({ name }) => name);
  return JSON.stringify({ question, answer: answer.name, unique: otherCount === 0, otherAnswers });
}

function answerNote({ answer, others, otherCount }: CentreQuestion): string {
  if (otherCount === 0) return `  ${answer.name}: unique in this graph`;
  const listed = others.map(({ name }) => name).join("; ");
  return `  ${answer.name}, and ${counted(otherCount, "other answer")}: ${listed}${otherCount > others.length ? "; …" : ""}`;
}

async function centre(paths: string[], { entity, count, more, expand, format, seed, columns }: CentreOptions) {
  const graph = openGraph((await readDataset(paths, { columns })).rows);
  const othersListed = format === "text" ? OTHERS_IN_A_NOTE : Infinity;
  const node = findEntity(graph, entity);
  let asked = 0;
  for (const question of askAbout(graph, node, { count, more, expansion: expand, seed, othersListed })) {
    if (question.answer.node === node) asked++;
    await print(format === "text" ? question.question : jsonLine(question));
    if (format === "text") note(answerNote(question));
  }
  if (asked < count)
    note(`Its facts gave only ${counted(asked, "question")}.${expand === "all" ? "" : " --expand all may give more."}`);
}

export function addCentre(program: Command): void {
  program
    .command("centre")
    .alias("center")
    .description("ask questions whose answer is one entity of a graph, and check that it is the only answer")
    .argument("<file...>", FILES_HELP)
    .requiredOption("--entity <name>", "the answer, by name or id")
    .option(
      "-n, --count <n>",
      "how many questions, those with the fewest other answers first",
      wholeNumber(1, MOST_QUESTIONS),
      1,
    )
    .option(
      "--more <n>",
      "after each, this many of the same form about other entities",
      wholeNumber(0, MOST_QUESTIONS),
      0,
    )
    .addOption(
      new Option(
        "--expand <which>",
        "neighbours whose facts are used too: those of the entity's type (auto: only if it has under 4 facts), or all",
      )
        .choices(EXPANSIONS)
        .default("auto"),
    )
    .addOption(
      new Option("--format <name>", "text prints the answers on standard error")
        .choices(["text", "jsonl"])
        .default("text"),
    )
    .addOption(seedOption("the seed that chooses the facts"))
    .addOption(columnsOption())
    .action(centre);
}
