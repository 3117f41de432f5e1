import { existsSync } from "node:fs";
import type { Command } from "commander";
import { InputError } from "../errors.ts";
import type { Model } from "../lab/models.ts";
import { startedFrom } from "../lab/origin.ts";
import type { TrainingSettings } from "../lab/settings.ts";
import { loadModel } from "./modelFiles.ts";
import { note } from "./output.ts";

/** Leaves the clock out, so that equal runs write equal files, and each call reports its own time. */
export const untimed = (model: Model): Model => ({
  ...model,
  checkpoint: model.checkpoint && { ...model.checkpoint, seconds: 0 },
});

/** Where a saved run stands, as in "Resuming after step 5". */
export function placeOf({ checkpoint }: Model): string {
  const { steps, transeEpoch, feedback } = checkpoint!;
  if (transeEpoch !== undefined) return `after TransE epoch ${Number(transeEpoch.toFixed(2))}`;
  return feedback ? "within the feedback round" : `after step ${steps}`;
}

/** What a run's file holds, less its checkpoint, which is four times the size of the model. */
export interface Saved {
  model: Model;
  steps: number;
  place: string;
}

export function savedOf(file: Model): Saved {
  return { model: { ...file, checkpoint: undefined }, steps: file.checkpoint!.steps, place: placeOf(file) };
}

/** A run that was killed before its first save left no file, and the same call with --resume starts it again. */
export async function runToResume(out: string): Promise<Model | undefined> {
  if (existsSync(out)) return untimed(await loadModel(["default", "-"].includes(out) ? `./${out}` : out));
  note(`${out} does not exist yet, so the run starts from the beginning.`);
}

/** The model that --from names. An upgrade may replace the shipped one under a run, which needs it no longer. */
export async function startingModel(name: string | undefined, resume?: Model): Promise<Model | undefined> {
  if (name === undefined) return undefined;
  const from = await loadModel(name);
  const descendsFromShipped = resume?.about.fromHash && resume.vocabulary.wordClasses;
  if (name !== "default" || !descendsFromShipped || startedFrom(resume, from)) return from;
  note("The shipped model is not the one that this run started from. The run goes on from its own weights.");
}

/** The run's own settings, with a new length if one is given. Any other option must say what it said before. */
export function resumedSettings(command: Command, { about: { settings } }: Model): TrainingSettings {
  const { epochs, steps, from, ...given } = command.opts();
  for (const option of command.options) {
    const name = option.attributeName() as keyof TrainingSettings;
    const isSetting = name in given && (name in settings || name === "reward");
    if (!isSetting || command.getOptionValueSource(name) !== "cli" || (from && name === "width")) continue;
    const earlier: unknown[] = [settings[name]].flat();
    const now: unknown[] = [given[name]].flat();
    // A fine-tuned model also goes without all that its starting model did.
    const isWhole = from || earlier.every((value) => now.includes(value));
    if (isWhole && now.every((value) => earlier.includes(value))) continue;
    const before =
      option.required && earlier.join()
        ? `with ${earlier.map((value) => `${option.long} ${value}`).join(" ")}`
        : `without ${option.long}`;
    throw new InputError(`This run was started ${before}. Leave that option out, or fine-tune with --from.`);
  }
  return epochs || steps ? { ...settings, epochs: epochs ?? settings.epochs, steps } : settings;
}
