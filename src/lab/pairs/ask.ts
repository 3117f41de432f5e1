import type { Row } from "../../data/row.ts";
import type { Generated } from "../../models/trace.ts";
import type { Decoding, Generator as QuestionGenerator } from "../generate.ts";
import type { Model } from "../models.ts";
import { asDescription } from "./namesakes.ts";
import { namesAnAnswer, tellsApart, type Flag, type Pair, type Topic } from "./pair.ts";

/** Answers count too, so that memory stays flat where a question has thousands of them. */
const BATCH = { usual: 240, most: 1024, answers: 100_000 };

export type Generate = QuestionGenerator["generate"];

export interface AskOptions {
  decode?: Decoding;
  count?: number;
  seed?: number;
  /** Whose description goes into the question. */
  describe?: "all" | "namesakes";
  /** Searches again, with a beam, where a greedy question names an answer. */
  retryLeaks?: boolean;
}

export const canDescribe = (model: Model): boolean => model.system === "ktg" && model.architecture.describe;

/** The defaults for a whole graph: the fastest decoding, and namesakes told apart. */
export function bulkOptions(model: Model, { decode, describe, ...chosen }: AskOptions = {}): AskOptions {
  return {
    ...chosen,
    decode: decode ?? ((chosen.count ?? 1) > 1 ? "beam" : "greedy"),
    describe: describe ?? (canDescribe(model) ? "namesakes" : undefined),
    retryLeaks: decode === undefined,
  };
}

/** A subject's topics stay together where they can, so that their questions can be compared. */
export function* inBatches<T extends Topic>(topics: Iterable<T>): Generator<T[]> {
  let [batch, answers] = [[] as T[], 0];
  for (const topic of topics) {
    const sameSubject = topic.row.entities[0].label === batch.at(-1)?.row.entities[0].label;
    if (batch.length >= (sameSubject ? BATCH.most : BATCH.usual) || answers >= BATCH.answers) {
      yield batch;
      [batch, answers] = [[], 0];
    }
    batch.push(topic);
    answers += topic.answers.length;
  }
  if (batch.length > 0) yield batch;
}

/** The row with the description that its question is to hold, if there is one that gives no answer away. */
function describedRow({ row, answers, namesake }: Topic, describe: AskOptions["describe"]): Row | undefined {
  const [subject, ...later] = row.entities;
  const wanted = namesake?.description ?? (describe === "all" ? subject.description : undefined);
  const description = describe && wanted && asDescription(wanted, [...answers, ...later.map(({ label }) => label)]);
  if (!description) return undefined;
  const isOwn = description === asDescription(subject.description);
  return isOwn ? row : { ...row, entities: [{ ...subject, description }, ...later] };
}

async function generateEach(generate: Generate, topics: Topic[], options: AskOptions): Promise<Generated[]> {
  const { decode, count, seed } = options;
  const described = topics.map((topic) => describedRow(topic, options.describe));
  const results: Generated[] = [];
  for (const describe of [false, true]) {
    const places = [...topics.keys()].filter((i) => (described[i] !== undefined) === describe);
    if (places.length === 0) continue;
    const rows = places.map((i) => described[i] ?? topics[i].row);
    (await generate(rows, { decode, count, seed, describe })).forEach((result, i) => (results[places[i]] = result));
  }
  return results;
}

/** The questions that were written for two sequences of relations with different answers. One of the two is wrong. */
function repeatedQuestions(topics: Topic[], results: Generated[]): Set<string> {
  const firsts = new Map<string, Topic>();
  const repeated = new Set<string>();
  const differ = (a: string[], b: string[]) => a.toSorted().join("\n") !== b.toSorted().join("\n");
  results.forEach(({ question }, i) => {
    const [first, { row, answers }] = [firsts.get(question), topics[i]];
    if (!first) firsts.set(question, topics[i]);
    else if (String(first.row.relations) !== String(row.relations) && differ(first.answers, answers))
      repeated.add(question);
  });
  return repeated;
}

/** A pair for each of a batch of topics. */
export async function askBatch(generate: Generate, topics: Topic[], options: AskOptions): Promise<Pair[]> {
  const results = await generateEach(generate, topics, options);
  if (options.retryLeaks && options.decode === "greedy") {
    const places = [...topics.keys()].filter((i) => results[i].leaksAnswer);
    const leaking = places.map((i) => topics[i]);
    const again = await generateEach(generate, leaking, { ...options, decode: "beam" });
    again.forEach((result, i) => (results[places[i]] = result));
  }
  const repeated = repeatedQuestions(topics, results);
  return topics.map((topic, i) => {
    const { question, alternatives, leaksAnswer } = results[i];
    const flags: Flag[] = [];
    if (leaksAnswer || namesAnAnswer(question, topic)) flags.push("leaksAnswer");
    if (topic.namesake && !tellsApart(question, topic)) flags.push("namesake");
    if (repeated.has(question)) flags.push("repeated");
    return { ...topic, question, alternatives, flags, reviewed: false };
  });
}
