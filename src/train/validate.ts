import { bleuOfQuestions } from "../metrics/score.ts";
import { searchAll } from "../models/generate.ts";
import { printed, withoutEnd } from "../models/printed.ts";
import type { ValidationEvent } from "./events.ts";
import { type Example, mean, summedLosses } from "./examples.ts";
import type { Learner } from "./update.ts";

const ROWS_AT_ONCE = 128;

export type Validation = Pick<ValidationEvent, "loss" | "bleu4" | "reward" | "length">;

/** Scores greedy questions for every row. The loss is over the rows whose question names its subject. */
export async function validate(learner: Learner, examples: Example[]): Promise<Validation> {
  const { system, network, settings, reward } = learner;
  const { casing, tokenisation } = system.vocabulary;
  const forced = examples.filter(({ gold }) => gold.subjectFound);
  let loss = 0;
  for (let first = 0; first < forced.length; first += ROWS_AT_ONCE) {
    const batch = forced.slice(first, first + ROWS_AT_ONCE);
    const pass = system.force(batch, { wordWeights: batch.map(() => 1), typeWeight: 1 });
    const { word, type } = summedLosses(await network.score(pass));
    loss += (word + settings.alpha * type) / forced.length;
  }

  const sources = examples.map(({ source }) => source);
  const questions = await searchAll(
    system,
    network,
    sources,
    { decode: "greedy" },
    ({ hypotheses }) => hypotheses[0]?.tokens ?? [],
  );
  const written = questions.map((tokens, i) => printed(tokens, sources[i].row, casing));
  return {
    loss,
    bleu4: bleuOfQuestions(
      written,
      examples.map(({ gold }) => gold.row),
      tokenisation,
    ),
    reward: reward && mean(questions.map((tokens, i) => reward(tokens, examples[i].gold))),
    length: mean(questions.map((tokens) => withoutEnd(tokens).length)),
  };
}
