import type { Row } from "../data/row.ts";
import type { Engine } from "../engine/engine.ts";
import type { Weights } from "../engine/parameters.ts";
import { InputError } from "../errors.ts";
import { memoised } from "../memoised.ts";
import { bleuOfQuestions } from "../metrics/score.ts";
import { generate, type GenerateOptions } from "../models/generate.ts";
import { type GoldRow, goldRows } from "../models/gold.ts";
import { jointSystem } from "../models/joint/network.ts";
import { grammarRule } from "../models/joint/rules.ts";
import { mineTemplates } from "../models/joint/templates.ts";
import { ktgSystem } from "../models/ktg/ktg.ts";
import { printed } from "../models/printed.ts";
import type { System } from "../models/system.ts";
import type { Generated } from "../models/trace.ts";
import { shuffled, streamKey } from "../random.ts";
import type { TrainingEvent } from "../train/events.ts";
import { examplesOf } from "../train/examples.ts";
import type { Model } from "../train/modelDescription.ts";
import { generateReplayRows } from "../train/replay.ts";
import { type Reward, textReward, treeReward } from "../train/rewards.ts";
import { estimateRunFileSizes, type RunFileSizes } from "../train/runFileSizes.ts";
import { resolveSettings, type TrainingSettings } from "../train/settings.ts";
import { type Kept, loadForTraining, Trainer } from "../train/trainer.ts";
import { baselineQuestions } from "./baselines.ts";
import { canSteer, isFineTuning } from "./fineTuning.ts";
import { JointStages } from "./jointStages.ts";
import { knownBefore } from "./knownBefore.ts";
import { newModel, type RunInput } from "./newModel.ts";
import { checkpointToResume, originOf, type Origin } from "./origin.ts";

export type { RunInput };

/** Enough to hide a read-back's delay behind later updates. */
const GPU_LOOK_AHEAD = 8;
const MOST_GENERATED_VALIDATION_ROWS = 2000;

export interface Run {
  /** Each `next()` is one update, one validation, or a piece of the joint model's TransE or feedback round. */
  readonly events: AsyncGenerator<TrainingEvent, void>;
  /** The settings in effect, which follow the starting model's shape. */
  readonly settings: TrainingSettings;
  readonly totalSteps: number;
  readonly trainingRows: number;
  readonly rowsWithoutSubject: number;
  /** True if the data had no questions, so that the grammar rule wrote them. */
  readonly generatedQuestions: boolean;
  readonly parameters: number;
  /** Upper bounds on the files that this run writes. */
  estimateFileSizes(): RunFileSizes;
  /** On a GPU, updates are issued ahead of their events. Turn this off to make `next()` exactly one update. */
  runAhead(enabled: boolean): void;
  /** The updates that the latest weights have had, which running ahead makes more than the events tell. */
  issuedSteps(): number;
  /** While on, each update is done alone and its event carries its `detail`. The weights come out the same. */
  inspect(enabled: boolean): void;
  /** The network's questions with the latest weights, greedy unless told otherwise. */
  ask(rows: Row[], options?: Partial<GenerateOptions>): Promise<Generated[]>;
  /** Validation BLEU-4 of the generators that need no network, by name. */
  baselines(): Record<string, number>;
  /** "best" is the latest until there has been a validation. */
  model(which: "best" | "latest"): Promise<Model>;
  /** The best model, with all that is needed to resume from this moment. */
  checkpoint(): Promise<Model>;
  close(): void;
}

async function rewardFor(
  { settings, tokenisation, loadAsset }: RunInput,
  gold: GoldRow[],
): Promise<Reward | undefined> {
  if (settings.reward !== "dpts") return settings.reward && textReward(settings.reward, tokenisation);
  const { loadGrammar } = await import("../grammar/grammar.ts");
  return treeReward((await loadGrammar(loadAsset)).scorer(gold.map(({ tokens }) => tokens)));
}

/** A graph with no questions trains the joint model on those that the grammar rule writes for it. */
function questionsFor({ train, valid, settings }: RunInput) {
  const given = { train: goldRows(train), valid: goldRows(valid), generated: false };
  if (given.train.length > 0) return given;
  if (settings.system === "ktg" || train.length === 0) {
    throw new InputError(
      "No training row has a question. Give facts with questions, or train the joint model on a graph.",
    );
  }
  const written = goldRows(train.map((row) => ({ ...row, question: printed(grammarRule(row), row, {}) })));
  const rows = shuffled(written, streamKey(settings.seed, "generated"));
  const heldOut = given.valid.length > 0 ? 0 : Math.min(Math.floor(rows.length / 10), MOST_GENERATED_VALIDATION_ROWS);
  return { train: rows.slice(heldOut), valid: [...given.valid, ...rows.slice(0, heldOut)], generated: true };
}

function withResumedSettings(input: RunInput): RunInput {
  const { resume, settings } = input;
  if (!resume) return input;
  const { tokenisation } = resume.vocabulary;
  return {
    ...input,
    tokenisation,
    settings: { ...resume.about.settings, epochs: settings.epochs, steps: settings.steps },
  };
}

export async function startRun(engine: Engine, given: RunInput): Promise<Run> {
  const input = withResumedSettings(given);
  const { tokenisation, resume } = input;
  let knownOrigin: Origin | undefined;
  const origin = (): Origin => (knownOrigin ??= originOf(input));
  const resumed = resume && checkpointToResume(resume, input.from, origin());
  const questions = questionsFor(input);
  const gold = questions.train.filter(({ subjectFound }) => subjectFound);
  if (gold.length === 0) {
    throw new InputError(
      "No training question names its subject, so there is nothing to learn. Check the subject column.",
    );
  }
  const first = resume ?? (await newModel(input, gold, questions.valid));
  // The run outlives its need for the first weights, which are large.
  const start = { ...first, weights: {} };
  const settings = resolveSettings({ ...input.settings, ...start.architecture });
  const reward = await rewardFor(input, gold);
  const system: System = start.system === "ktg" ? ktgSystem(start) : jointSystem(start);
  let replayWeights: Weights | undefined;
  const earlier = await knownBefore(input, start, gold, (paths, subjectRows) => {
    replayWeights = resumed?.sets.initial ?? first.weights;
    return generateReplayRows({ engine, system, weights: replayWeights }, paths, subjectRows);
  });
  const [train, valid, known] = [gold, questions.valid, earlier.rows].map((rows) => examplesOf(system, rows));
  const rehearsal = known.map((example) => ({ ...example, rehearsed: true }));
  const fineTunes = isFineTuning(input.from ?? resume?.about.fromHash ?? known.length, settings);
  const data = { train, valid, rehearsal, unsteered: fineTunes && !canSteer(valid.length) };
  const network = await loadForTraining(engine, system, first.weights, resumed);
  const trainer = new Trainer({ engine, system, network, settings, reward }, data, resumed);
  const joint = start.system === "joint" ? new JointStages(start, input, trainer) : undefined;
  const runAhead = (enabled: boolean): void => {
    trainer.lookAhead = enabled && engine.info.backend === "webgpu" && !engine.info.software ? GPU_LOOK_AHEAD : 0;
  };
  runAhead(true);
  const templatesOf = memoised(mineTemplates);
  const minSubjects = start.system === "ktg" && start.templateMinSubjects;
  const getStoredTemplates = minSubjects
    ? memoised((rows: GoldRow[]) => mineTemplates(rows, minSubjects))
    : templatesOf;

  function modelWith({ steps, weights }: Omit<Kept, "score">, history = trainer.history): Model {
    const source = {
      data: input.dataName,
      ...origin(),
      ...(questions.generated && { generatedQuestions: true }),
    };
    const about = { ...source, steps, settings, history, ...(joint?.feedback && { feedback: joint.feedback }) };
    const templates = [...earlier.templates, ...getStoredTemplates(gold)];
    return { ...start, ...(joint && { transe: joint.transe() }), weights, templates, about, checkpoint: undefined };
  }

  return {
    events: joint?.events(() => templatesOf(gold)) ?? trainer.events,
    settings,
    totalSteps: trainer.totalSteps,
    trainingRows: gold.length,
    rowsWithoutSubject: questions.train.length - gold.length,
    generatedQuestions: questions.generated,
    parameters: system.specs.reduce((sum, { rows, columns }) => sum + rows * columns, 0),
    estimateFileSizes: () => estimateRunFileSizes(modelWith({ steps: 0, weights: {} }), gold),
    runAhead,
    issuedSteps: () => trainer.steps,
    inspect: (enabled) => void (trainer.inspected = enabled),
    ask: (rows, options) => generate(system, network, rows, { decode: "greedy", ...options }),
    baselines() {
      const rows = questions.valid.map(({ row }) => row);
      const written = rows.length > 0 ? baselineQuestions(rows, templatesOf(gold), tokenisation) : [];
      return Object.fromEntries(written.map(([name, own]) => [name, bleuOfQuestions(own, rows, tokenisation)]));
    },
    async model(which) {
      return modelWith(
        (which === "best" && trainer.best) || { steps: trainer.steps, weights: await network.weights() },
      );
    },
    async checkpoint() {
      const { best, history } = trainer;
      const checkpoint = { ...(await trainer.checkpoint()), ...(await joint?.checkpoint()) };
      if (replayWeights) checkpoint.sets.initial = replayWeights;
      return {
        ...modelWith(best ?? { steps: checkpoint.steps, weights: checkpoint.sets.latest }, history),
        checkpoint,
      };
    },
    close() {
      network.close();
      joint?.close();
    },
  };
}
