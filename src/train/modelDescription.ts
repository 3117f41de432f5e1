import { z } from "zod";
import type { JointModel } from "../models/joint/joint.ts";
import type { Templates } from "../models/joint/templates.ts";
import type { KtgModel } from "../models/ktg/ktg.ts";
import { RESERVED } from "../models/vocabulary.ts";
import { WORD_CLASSES } from "../text/morphology.ts";
import { TOKENISATIONS } from "../text/tokenisations.ts";
import { type Checkpoint, CHECKPOINT_SETS } from "./checkpoint.ts";
import type { FeedbackEvent, ValidationEvent } from "./events.ts";
import type { Original } from "./original.ts";
import { settingsSchema, type TrainingSettings } from "./settings.ts";

export interface About {
  data: string;
  dataHash: string;
  /** How many of the hashed rows, at their end, were for validation. */
  validRows?: number;
  /** The hash of the weights that were fine-tuned, or null for a run from scratch. */
  fromHash?: string | null;
  /** True if the data had no questions, so that the grammar rule wrote them. */
  generatedQuestions?: boolean;
  steps: number;
  settings: TrainingSettings;
  history: ValidationEvent[];
  feedback?: FeedbackEvent;
}

/** A KTG file stores a template only if this many different subjects share it, so that it holds no one subject's question. */
export const TEMPLATE_MIN_SUBJECTS = 3;

interface KtgFileParts {
  /** For the template baseline and for rehearsal. A path with no shared template has an empty list. */
  templates: Templates;
  /** The threshold that `templates` passed. Absent in files of release 0.2 and earlier, which hold every template. */
  templateMinSubjects?: number;
  original?: Original;
}

/** The two systems' models as plain data. */
export type SystemModel = ({ system: "ktg" } & KtgFileParts & KtgModel) | ({ system: "joint" } & JointModel);
export type Model = SystemModel & { about: About; checkpoint?: Checkpoint };

const { width, without, copyAnyEntity, describe, variant } = settingsSchema.shape;
const [number, strings] = [z.number(), z.array(z.string())];

const vocabulary = z
  .object({
    words: strings,
    outputs: z.int(),
    ids: strings,
    casing: z.record(z.string(), z.string()),
    tokenisation: z.enum(TOKENISATIONS),
    wordClasses: z.record(z.enum(WORD_CLASSES), z.string()).optional(),
  })
  .refine(({ words }) => RESERVED.every((word, i) => words[i] === word))
  .refine(({ words, outputs }) => outputs >= RESERVED.length && outputs <= words.length);

const architecture = z.object({ width, without, copyAnyEntity, describe });

const validation = z.object({
  kind: z.literal("validation"),
  step: number,
  epoch: number,
  loss: number,
  bleu4: number,
  reward: number.optional(),
  length: number,
  learningRate: number,
  best: z.boolean(),
});

const loop = z.object({
  steps: z.int().nonnegative(),
  seconds: number,
  learningRate: number.positive(),
  lowestLoss: number.optional(),
  stalls: z.int(),
  averaged: z.int().nonnegative(),
  best: z.object({ steps: z.int(), score: number }).optional(),
  history: z.array(validation),
  sets: z
    .array(z.enum(CHECKPOINT_SETS))
    .refine((sets) => CHECKPOINT_SETS.slice(0, 3).every((set) => sets.includes(set))),
});

const checkpoint = loop.extend({
  transeEpoch: number.nonnegative().optional(),
  feedback: z
    .object({
      searched: z.int().nonnegative(),
      selected: z.array(z.tuple([z.int().nonnegative(), strings])),
      loop: loop.optional(),
    })
    .optional(),
});

const shared = {
  checkpoint: checkpoint.optional(),
  vocabulary,
  templates: z.array(z.tuple([z.string(), z.array(z.tuple([z.string(), z.int().positive()]))])),
  about: z.object({
    data: z.string(),
    dataHash: z.string(),
    validRows: z.int().optional(),
    fromHash: z.string().nullish(),
    generatedQuestions: z.boolean().optional(),
    steps: z.int(),
    settings: settingsSchema,
    history: z.array(validation),
    feedback: z
      .object({ kind: z.literal("feedback"), added: z.int(), before: number, after: number, kept: z.boolean() })
      .optional(),
  }),
};

/** All of a model but its tensors. */
export const descriptionSchema = z.discriminatedUnion("system", [
  z.object({
    system: z.literal("ktg"),
    architecture,
    templateMinSubjects: z.int().positive().optional(),
    original: z.object({ architecture, vocabulary, taught: z.array(z.object({ relations: strings })) }).optional(),
    ...shared,
  }),
  z.object({
    system: z.literal("joint"),
    architecture: z.object({ width, variant }),
    transe: z.object({ entities: strings, relations: strings }),
    ...shared,
  }),
]);

export type Description = z.infer<typeof descriptionSchema>;
