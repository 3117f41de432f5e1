import type { Engine } from "../engine/engine.ts";
import type { Weights } from "../engine/parameters.ts";
import { expectedBleu } from "../metrics/expectedBleu.ts";
import { questionNgrams } from "../models/consensus.ts";
import { searchAll } from "../models/generate.ts";
import { type Templates, templateWriter } from "../models/joint/templates.ts";
import { withoutEnd } from "../models/printed.ts";
import { END } from "../models/tokens.ts";
import type { FeedbackCheckpoint } from "./checkpoint.ts";
import type { FeedbackEvent, FeedbackProgress } from "./events.ts";
import { type Kept, loadForTraining, Trainer, type TrainingData } from "./trainer.ts";
import type { Learner } from "./update.ts";

const LEARNING_RATE = 1e-4;
const ROWS_BETWEEN_REPORTS = 256;

export interface FeedbackResult {
  event: FeedbackEvent;
  steps: number;
  weights: Weights;
}

type Start = Omit<Learner, "network"> & { engine: Engine };

/** The joint model's feedback round: one more epoch on the training rows together with the selected questions. */
export class FeedbackRound {
  private readonly learner: Start;
  private readonly data: TrainingData;
  private readonly resumed?: FeedbackCheckpoint;
  private searched: number;
  private readonly selected: FeedbackCheckpoint["selected"];
  private trainer?: Trainer;
  private network?: Learner["network"];

  constructor(learner: Start, data: TrainingData, resumed?: FeedbackCheckpoint) {
    this.learner = learner;
    this.data = data;
    this.resumed = resumed;
    this.searched = resumed?.searched ?? 0;
    this.selected = [...(resumed?.selected ?? [])];
  }

  /** Starts from the trained weights, and returns what they have become. */
  async *run(before: Kept, templates: Templates): AsyncGenerator<FeedbackProgress, FeedbackResult> {
    const { engine, system } = this.learner;
    const { train, valid } = this.data;
    const loop = this.resumed?.loop;
    const network = (this.network = await loadForTraining(engine, system, before.weights, loop));
    yield* this.select(network, templates);

    const added = this.selected.map(([row, tokens]) => ({ ...train[row], tokens: [...tokens, END] }));
    const settings = { ...this.learner.settings, epochs: 1, learningRate: LEARNING_RATE };
    const trainer = new Trainer({ ...this.learner, network, settings }, { train: [...train, ...added], valid }, loop);
    this.trainer = trainer;
    for await (const { kind, step } of trainer.events) {
      if (kind === "step") yield { kind: "feedbackProgress", task: "training", done: step, total: trainer.totalSteps };
    }
    const { score: after, steps, weights } = trainer.best!;
    const scores = { before: before.score, after, kept: after >= before.score };
    return { event: { kind: "feedback", added: added.length, ...scores }, steps: before.steps + steps, weights };
  }

  async checkpoint(): Promise<FeedbackCheckpoint> {
    const { searched, trainer } = this;
    return { searched, selected: [...this.selected], loop: trainer ? await trainer.checkpoint() : this.resumed?.loop };
  }

  close(): void {
    this.network?.close();
  }

  /** The selector in its gold mode: of the two candidates for a training row, the one closer to its question. */
  private async *select(network: Learner["network"], templates: Templates): AsyncGenerator<FeedbackProgress, void> {
    const [{ system }, { train }] = [this.learner, this.data];
    const { tokenisation } = system.vocabulary;
    const writeTemplate = templateWriter(templates, tokenisation);
    while (this.searched < train.length) {
      yield { kind: "feedbackProgress", task: "selecting", done: this.searched, total: train.length };
      const batch = train.slice(this.searched, this.searched + ROWS_BETWEEN_REPORTS);
      const sources = batch.map(({ source }) => source);
      const written = await searchAll(system, network, sources, { decode: "beam" }, ({ hypotheses }) => hypotheses[0]);
      batch.forEach(({ gold }, i) => {
        const ngramsOf = questionNgrams(gold.row, tokenisation);
        const closeness = (tokens: string[]): number => expectedBleu(ngramsOf(tokens), [ngramsOf(gold.tokens)], [1]);
        // Without leaving the row's own question out, its template would often be that very question.
        const [template, generated] = [
          writeTemplate(gold.row, gold.tokens).tokens,
          withoutEnd(written[i]?.tokens ?? []),
        ];
        const tokens = closeness(generated) > closeness(template) ? generated : template;
        if (tokens.join(" ") !== gold.tokens.join(" ")) this.selected.push([this.searched + i, tokens]);
      });
      this.searched += batch.length;
    }
  }
}
