import { z } from "zod";
import { MAX_WIDTH } from "../engine/ops.ts";
import { InputError } from "../errors.ts";
import { VARIANTS } from "../models/joint/layers.ts";
import { ABLATIONS } from "../models/ktg/layout.ts";

export const PRESETS = {
  small: { width: 128, batchSize: 64, dropout: 0.2 },
  paper: { width: 300, batchSize: 64, dropout: 0.5 },
} as const;

const JOINT_PRESETS = {
  small: PRESETS.small,
  paper: { width: 600, batchSize: 16, dropout: 0.2 },
} as const;

export const SYSTEMS = ["ktg", "joint"] as const;
export const REWARDS = ["dpts", "bleu", "rouge", "qss"] as const;
export type RewardName = (typeof REWARDS)[number];

const SUPERVISED = { learningRate: 1e-3, beta: 0, epochs: 30 };
const SELF_CRITICAL = { learningRate: 1e-4, beta: 6, epochs: 3 };

const between = (name: string, low: number, high: number) =>
  z.number(`${name} must be a number from ${low} to ${high}.`).min(low).max(high);
const whole = (name: string, low: number, high: number) =>
  z.int(`${name} must be a whole number from ${low} to ${high}.`).min(low).max(high);

export const settingsSchema = z.object({
  system: z.enum(SYSTEMS, `The system must be ${SYSTEMS.join(" or ")}.`),
  /** The joint model's network. */
  variant: z.enum(VARIANTS, `The variant must be one of ${VARIANTS.join(", ")}.`),
  preset: z.enum(["small", "paper"], 'The preset must be "small" or "paper".'),
  width: z.int(`The width must be a multiple of 4 from 4 to ${MAX_WIDTH}.`).min(4).max(MAX_WIDTH).multipleOf(4),
  batchSize: whole("The batch size", 1, 512),
  dropout: between("Dropout", 0, 0.9),
  learningRate: z.number("The learning rate must be above 0 and at most 1.").positive().max(1),
  /** The weight of the word-type loss. */
  alpha: between("Alpha", 0, 100),
  /** The weight of the self-critical loss. */
  beta: between("Beta", 0, 1000),
  seed: whole("The seed", 0, 2 ** 32 - 1),
  /** The most epochs; training may stop sooner. */
  epochs: whole("The number of epochs", 1, 100_000),
  /** Exactly this many updates, in place of `epochs`. */
  steps: whole("The number of steps", 1, 1e9).optional(),
  without: z.array(z.enum(ABLATIONS, `A model can go without ${ABLATIONS.join(" or ")}.`)),
  copyAnyEntity: z.boolean(),
  describe: z.boolean(),
  /** Whether KTG's word vectors start from the shipped GloVe table. */
  wordVectors: z.boolean(),
  /** Set for the self-critical stage. */
  reward: z.enum(REWARDS, `The reward must be one of ${REWARDS.join(", ")}.`).optional(),
});

export type TrainingSettings = z.infer<typeof settingsSchema>;

/** Fills in the preset's and the stage's defaults, and checks the result. */
export function resolveSettings(chosen: Partial<TrainingSettings> = {}): TrainingSettings {
  const { system = "ktg", preset = "small", reward } = chosen;
  const result = settingsSchema.safeParse({
    system,
    variant: "attention",
    preset,
    ...(system === "joint" ? JOINT_PRESETS : PRESETS)[preset],
    ...(reward ? SELF_CRITICAL : SUPERVISED),
    alpha: 0.5,
    seed: 1,
    without: [],
    copyAnyEntity: false,
    describe: false,
    wordVectors: true,
    ...Object.fromEntries(Object.entries(chosen).filter(([, value]) => value !== undefined)),
  });
  if (!result.success) throw new InputError(result.error.issues[0].message);
  const { copyAnyEntity, describe, without } = result.data;
  if (system === "joint" && (reward || copyAnyEntity || describe || without.length > 0)) {
    throw new InputError("Rewards, ablations, descriptions and entity copying belong to KTG, not to the joint model.");
  }
  if ((copyAnyEntity || describe) && without.includes("types")) {
    throw new InputError("A model without word types copies neither entities nor descriptions. Keep the word types.");
  }
  return result.data;
}
