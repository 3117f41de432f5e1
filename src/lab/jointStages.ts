import type { JointModel } from "../models/joint/joint.ts";
import type { Templates } from "../models/joint/templates.ts";
import { trainTransE } from "../models/transe/transe.ts";
import type { Checkpoint } from "../train/checkpoint.ts";
import type { FeedbackEvent, TrainingEvent } from "../train/events.ts";
import { FeedbackRound } from "../train/feedback.ts";
import type { Trainer } from "../train/trainer.ts";
import type { RunInput } from "./newModel.ts";

/** What a joint model's run does around its network's training: TransE before it, and the feedback round after it. */
export class JointStages {
  private readonly model: JointModel;
  private readonly input: RunInput;
  private readonly trainer: Trainer;
  /** The round's result, once it has ended. */
  feedback?: FeedbackEvent;
  private transeEpoch?: number;
  private round?: FeedbackRound;

  constructor(model: JointModel, input: RunInput, trainer: Trainer) {
    this.model = model;
    this.input = input;
    this.trainer = trainer;
    this.transeEpoch = input.resume ? input.resume.checkpoint!.transeEpoch : 0;
  }

  async *events(templates: () => Templates): AsyncGenerator<TrainingEvent, void> {
    const { trainer } = this;
    const { train, settings } = this.input;
    if (this.transeEpoch !== undefined) {
      for (const { epoch, epochs } of trainTransE(this.model.transe, train, settings.seed, this.transeEpoch)) {
        this.transeEpoch = epoch;
        yield { kind: "transe", epoch, epochs };
      }
      this.transeEpoch = undefined;
    }
    yield* trainer.events;

    const { best } = trainer;
    // A run of an exact number of steps has no room for another epoch.
    if (!best || settings.steps) return;
    const saved = this.savedAtThisStep();
    const earlier = saved?.about.feedback && {
      event: saved.about.feedback,
      steps: saved.about.steps,
      weights: saved.weights,
    };
    this.round = new FeedbackRound(trainer.learner, trainer.data, saved?.checkpoint!.feedback);
    const { event, steps, weights } = earlier ?? (yield* this.round.run(best, templates()));
    if (event.kept) trainer.closing.kept = { steps, score: event.after, weights };
    yield (this.feedback = event);
  }

  /** The vectors as they are now, which TransE would otherwise go on to change. */
  transe(): JointModel["transe"] {
    const { transe } = this.model;
    if (this.transeEpoch === undefined) return transe;
    return { ...transe, entityVectors: transe.entityVectors.slice(), relationVectors: transe.relationVectors.slice() };
  }

  async checkpoint(): Promise<Pick<Checkpoint, "transeEpoch" | "feedback">> {
    if (this.feedback) return {};
    const feedback = this.round ? await this.round.checkpoint() : this.savedAtThisStep()?.checkpoint!.feedback;
    return { transeEpoch: this.transeEpoch, feedback };
  }

  close(): void {
    this.round?.close();
  }

  /** The model that was resumed, unless the run has been lengthened since, which makes its feedback stale. */
  private savedAtThisStep() {
    const { resume } = this.input;
    return resume?.checkpoint!.steps === this.trainer.steps ? resume : undefined;
  }
}
