import type { Engine } from "../engine/engine.ts";
import type { Weights } from "../engine/parameters.ts";
import { InputError } from "../errors.ts";
import { Batches } from "./batches.ts";
import type { LoopCheckpoint, Progress } from "./checkpoint.ts";
import type { StepEvent, ValidationEvent } from "./events.ts";
import type { Example } from "./examples.ts";
import { type Learner, type Losses, update } from "./update.ts";
import { validate } from "./validate.ts";
import { averagedSteps, WeightAverage } from "./weightAverage.ts";

/** The rate is halved at each validation whose loss is no new low, and training stops at this many in a row. */
const STALLS_TO_STOP = 3;
/** The reward can peak within an epoch. */
const SELF_CRITICAL_VALIDATION_STEPS = 200;
const WARM_UP_STEPS = 30;

export interface TrainingData {
  train: Example[];
  valid: Example[];
  /** What a model that is fine-tuned knew before. */
  rehearsal?: Example[];
  /** If true, validation is scored but neither sets the rate, nor stops the run, nor picks the weights. */
  unsteered?: boolean;
}

export interface Kept {
  steps: number;
  score: number;
  weights: Weights;
}

function checkLoss(loss: number, step: number): void {
  if (Number.isFinite(loss)) return;
  throw new InputError(`The loss stopped being a number at step ${step}. Train again with a lower learning rate.`);
}

/** A network with `weights`, or with the latest weights and Adam's moments of a loop that is resumed. */
export function loadForTraining(
  engine: Engine,
  { specs }: Learner["system"],
  weights: Weights,
  resumed?: LoopCheckpoint,
) {
  return engine.load(
    specs,
    resumed?.sets.latest ?? weights,
    "train",
    resumed && { steps: resumed.steps, ...resumed.sets },
  );
}

/** The training loop. Play, pause, single steps, the command line and the tests all drive `events`. */
export class Trainer {
  readonly learner: Learner & { engine: Engine };
  readonly data: TrainingData;
  readonly events: AsyncGenerator<StepEvent | ValidationEvent, void> = this.run();
  readonly stepsPerEpoch: number;
  readonly totalSteps: number;
  /** Updates that may be issued before the loss of an earlier one is back, so that a GPU never waits for the host. */
  lookAhead = 0;
  inspected = false;
  /**
   * What comes after the last scheduled validation. It stays out of `progress`, so that a finished run that is
   * resumed for more steps goes the way of one that was long from the start, unless its rate was eased.
   */
  readonly closing: { validation?: ValidationEvent; kept?: Kept } = {};
  private readonly progress: Progress;
  private bestWeights?: Weights;
  private average: WeightAverage;
  private readonly batches: Batches;

  /** When resuming, the learner's network must come from `loadForTraining`. */
  constructor(learner: Learner & { engine: Engine }, data: TrainingData, resumed?: LoopCheckpoint) {
    this.learner = learner;
    this.data = data;
    const { batchSize, epochs, steps, learningRate, seed } = learner.settings;
    this.batches = new Batches(data.train, data.rehearsal ?? [], batchSize, seed);
    this.stepsPerEpoch = this.batches.perEpoch;
    this.totalSteps = steps ?? epochs * this.stepsPerEpoch;
    const { sets, ...progress } = resumed ?? {
      sets: undefined,
      steps: 0,
      seconds: 0,
      learningRate,
      stalls: 0,
      averaged: 0,
      history: [],
    };
    this.progress = structuredClone(progress);
    this.bestWeights = sets?.best;
    this.average = new WeightAverage(sets?.average, progress.averaged);
  }

  /** Updates issued so far. */
  get steps(): number {
    return this.progress.steps;
  }

  get history(): ValidationEvent[] {
    return this.progress.history.concat(this.closing.validation ?? []);
  }

  /** The weights with the best validation score so far. */
  get best(): Kept | undefined {
    const { best } = this.progress;
    return this.closing.kept ?? (best && { ...best, weights: this.bestWeights! });
  }

  /** The state at the moment of the call. */
  async checkpoint(): Promise<LoopCheckpoint> {
    const { network } = this.learner;
    const progress = structuredClone({ ...this.progress, averaged: this.average.count });
    const stored = {
      ...(this.average.count > 0 && { average: this.average.weights }),
      ...(this.closing.kept && this.bestWeights && { best: this.bestWeights }),
    };
    const [latest, { means, variances }] = await Promise.all([network.weights(), network.moments()]);
    return { ...progress, sets: { latest, means, variances, ...stored } };
  }

  private async *run(): AsyncGenerator<StepEvent | ValidationEvent, void> {
    const { progress, totalSteps } = this;
    const { network, reward, settings } = this.learner;
    if (this.data.valid.length === 0) return yield* this.updatesUntil(totalSteps);
    const interval = Math.min(this.stepsPerEpoch, reward ? SELF_CRITICAL_VALIDATION_STEPS : Infinity);
    const validated = (): number => progress.history.at(-1)?.step ?? 0;
    if (reward && progress.history.length === 0) yield this.record(await this.validation(await network.weights()));
    while (validated() < totalSteps && (progress.stalls < STALLS_TO_STOP || settings.steps)) {
      for (const step of averagedSteps(validated(), validated() + interval).slice(this.average.count)) {
        yield* this.updatesUntil(Math.min(step, totalSteps));
        if (step > totalSteps) return yield await this.closingValidation();
        this.average.add(await network.weights());
      }
      yield this.record(await this.validation(this.average.weights));
    }
  }

  private async *updatesUntil(last: number): AsyncGenerator<StepEvent, void> {
    const { progress } = this;
    const pending: { step: number; rows: number; losses: Promise<Losses> }[] = [];
    while (this.steps < last || pending.length > 0) {
      const started = performance.now();
      // Search needs the weights of the update before, so the self-critical stage cannot run ahead.
      while (this.steps < last && pending.length <= (this.learner.reward || this.inspected ? 0 : this.lookAhead)) {
        const batch = this.batches.at(this.steps);
        const rate = progress.learningRate * this.easing(++progress.steps);
        const losses = update(this.learner, batch, this.steps, rate, this.inspected);
        // An update that is never awaited, since an earlier one failed, is no second error.
        losses.catch(() => undefined);
        pending.push({ step: this.steps, rows: batch.length, losses });
      }
      const { step, rows, losses } = pending.shift()!;
      const result = await losses;
      checkLoss(result.loss, step);
      progress.seconds += (performance.now() - started) / 1000;
      yield { kind: "step", step, epoch: step / this.stepsPerEpoch, rows, seconds: progress.seconds, ...result };
    }
  }

  /** A model that must not forget starts gently, since Adam's first steps are wild, and comes to rest at the end. */
  private easing(step: number): number {
    if (!this.data.rehearsal?.length) return 1;
    return Math.min(1, step / Math.min(WARM_UP_STEPS, this.totalSteps / 10)) * (1 - (step - 1) / this.totalSteps);
  }

  private async validation(weights: Weights): Promise<{ event: ValidationEvent; kept?: Kept }> {
    const { learner } = this;
    const { steps, learningRate } = this.progress;
    const network = await learner.engine.load(learner.system.specs, weights, "infer");
    const result = await validate({ ...learner, network }, this.data.valid).finally(network.close);
    checkLoss(result.loss, steps);
    const score = result.reward ?? result.bleu4;
    const best = this.data.unsteered || score >= (this.best?.score ?? -Infinity);
    return {
      event: { kind: "validation", step: steps, epoch: steps / this.stepsPerEpoch, learningRate, best, ...result },
      kept: best ? { steps, score, weights } : undefined,
    };
  }

  private async closingValidation(): Promise<ValidationEvent> {
    const { event, kept } = await this.validation(await this.learner.network.weights());
    Object.assign(this.closing, { validation: event, kept });
    return event;
  }

  /** BLEU-4 is noisy, so the loss steers the rate, while BLEU-4 or the reward picks the weights to keep. */
  private record({ event, kept }: { event: ValidationEvent; kept?: Kept }): ValidationEvent {
    const { progress } = this;
    if (kept) [progress.best, this.bestWeights] = [{ steps: kept.steps, score: kept.score }, kept.weights];
    // The self-critical stage trades likelihood for reward, and a loss of 0 means that no row could be scored.
    if (!this.data.unsteered && !this.learner.reward && event.loss > 0) {
      const lower = event.loss < (progress.lowestLoss ?? Infinity);
      if (lower) progress.lowestLoss = event.loss;
      else progress.learningRate /= 2;
      progress.stalls = lower ? 0 : progress.stalls + 1;
    }
    this.average = new WeightAverage();
    progress.history.push(event);
    return event;
  }
}
