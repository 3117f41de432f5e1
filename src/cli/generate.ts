import { InvalidArgumentError, Option, type Command } from "commander";
import { InputError } from "../errors.ts";
import { LIMITS, UNKNOWN_LABEL, type Row } from "../lab/data.ts";
import type { Decoding } from "../lab/generate.ts";
import { openGraph } from "../lab/graph.ts";
import { askBatch, bulkOptions, inBatches, type AskOptions } from "../lab/pairs/ask.ts";
import { FORMATS, pairWriter, type Format } from "../lab/pairs/formats.ts";
import { reviewedPair, Reviews } from "../lab/pairs/reviews.ts";
import { graphTopics, rowTopics, type Topics } from "../lab/pairs/topics.ts";
import type { ComputeOptions } from "../lab/settings.ts";
import { withGenerator } from "./engine.ts";
import { readDataset, readTriples, wikidataOption, type ReadOptions } from "./files.ts";
import { addComputeOptions, addModelOptions, collect, columnsOption, FILES_HELP, wholeNumber } from "./options.ts";
import { counted, note, print, status } from "./output.ts";
import { PairTally } from "./pairTally.ts";

interface Options extends ComputeOptions, ReadOptions {
  triple?: string[];
  model: string;
  count: number;
  format: Format;
  decode?: Decoding;
  seed: number;
  describe?: boolean;
  hops?: number[];
  relations?: string[];
  limit?: number;
  keep?: string[];
}

function hopList(text: string): number[] {
  const hops = text.split(",").map(Number);
  if (hops.every((hop) => Number.isInteger(hop) && hop >= 1 && hop <= LIMITS.relations))
    return [...new Set(hops)].sort();
  throw new InvalidArgumentError(`Give a number from 1 to ${LIMITS.relations}, or several as in 1,2.`);
}

async function rowsToAsk(paths: string[], options: Options): Promise<Row[]> {
  if (!options.triple) return (await readDataset(paths, options)).rows;
  const rows = await readTriples(options.triple, options);
  if (rows.length === 0) throw new InputError('The triple is empty. Write it as "subject | relation | object".');
  return rows;
}

/** For a graph, only its index outlasts this call. */
async function readTopics(paths: string[], options: Options): Promise<Topics> {
  const { hops, limit, keep } = options;
  const rows = await rowsToAsk(paths, options);
  if (!hops) return rowTopics(rows, limit);

  const unknown = rows.filter((row) => row.entities.some(({ label }) => label === UNKNOWN_LABEL)).length;
  const graph = openGraph(rows);
  if (unknown > 0)
    note(`A fact with an unknown end (“?”) is not part of the graph. There is one in ${counted(unknown, "row")}.`);
  if (!keep && rows.some((row) => row.question))
    note("The input's own questions are not used. --keep FILE keeps them.");
  // A relation's own name may hold a comma.
  const relations = options.relations?.flatMap((list) =>
    graph.relations.includes(list) ? list : list.split(",").map((name) => name.trim()),
  );
  return graphTopics(graph, { hops, relations, limit });
}

async function readReviews(paths?: string[]): Promise<Reviews> {
  if (!paths) return new Reviews();
  const kept = (await readDataset(paths, {})).rows.filter((row) => row.question);
  if (kept.length === 0)
    throw new InputError(`No row of ${paths.join(" or ")} has a question, so there is none to keep.`);
  return new Reviews(kept);
}

async function generate(paths: string[], options: Options, command: Command): Promise<void> {
  if (paths.length > 0 === (options.triple !== undefined)) {
    command.error('error: give either data files or --triple "subject | relation | object".');
  }
  const { count, decode, seed, format, hops } = options;
  const reviews = await readReviews(options.keep);
  const topics = await readTopics(paths, options);
  const writer = pairWriter(format, topics.shape, count);
  const tally = new PairTally(options);
  await withGenerator(options, async (generator) => {
    const chosen: AskOptions = { decode, count, seed, describe: options.describe ? "all" : undefined };
    const askOptions = hops ? bulkOptions(generator.model, chosen) : chosen;
    let { header } = writer;
    for (const batch of inBatches(topics)) {
      const kept = batch.map((topic) => reviews.of(topic)?.question);
      const open = batch.filter((_, i) => !kept[i]);
      const asked = (await askBatch(generator.generate, open, askOptions)).values();
      const pairs = batch.map((topic, i) => (kept[i] ? reviewedPair(topic, kept[i]) : asked.next().value!));
      const { lines, leftOut } = await writer.write(pairs);
      if (header) lines.unshift(header);
      header = undefined;
      if (lines.length > 0) await print(lines.join("\n"));
      tally.add(pairs, leftOut);
      if (topics.share() < 1) status(`${counted(tally.pairs, "question")}, ${Math.floor(100 * topics.share())}%`);
    }
  });
  tally.report();
}

export function addGenerate(program: Command): void {
  const command = program
    .command("generate")
    .description("ask one question about each row, in order, or with --hops about each path of a graph")
    .argument("[file...]", FILES_HELP)
    .option("--triple <text>", '"subject | relation | object", once for each hop', collect)
    .option("-n, --count <k>", "questions for each row, best first", wholeNumber(1), 1)
    .option("--describe", "put the subject's description into the question, where it has one")
    .option("--hops <n>", "take the rows as a graph, and ask about its paths of this length, or several: 1,2", hopList)
    .addOption(
      new Option("--relations <list>", "only paths made of these relations (implies --hops 1)")
        .argParser(collect)
        .implies({ hops: [1] }),
    )
    .option("--limit <n>", "stop after this many rows or paths", wholeNumber(1))
    .option(
      "--keep <file>",
      "use this file's questions, in place of new ones, for their subjects and relations",
      collect,
    )
    .addOption(new Option("--format <name>", "the form of the output").choices(FORMATS).default("text"))
    .addOption(columnsOption())
    .addOption(wikidataOption());
  addComputeOptions(addModelOptions(command)).action(generate);
}
