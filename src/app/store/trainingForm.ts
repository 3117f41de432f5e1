import { create } from "zustand";
import { resolveSettings, type TrainingSettings } from "../../lab/settings.ts";
import { messageOf } from "../format.ts";
import { keepInLink } from "./link.ts";
import { findModel, useModels, type ModelEntry } from "./models.ts";

export const NUMBER_LABELS = {
  width: "Width",
  batchSize: "Batch size",
  learningRate: "Learning rate",
  dropout: "Dropout",
  epochs: "Epochs",
  seed: "Seed",
  alpha: "Alpha",
  beta: "Beta",
  steps: "Exact updates",
};

export type NumberSetting = keyof typeof NUMBER_LABELS;

const NUMBERS = Object.keys(NUMBER_LABELS) as NumberSetting[];
const SWITCHES = ["copyAnyEntity", "describe", "wordVectors"] as const;
const NAMES = ["system", "variant", "preset", "reward"] as const;

/** Only what the user has set. The rest follows the preset and the stage. */
export interface Form extends Partial<Omit<TrainingSettings, NumberSetting>>, Partial<Record<NumberSetting, string>> {
  /** The name of the model to start from. */
  from?: string;
}

export const useForm = create<Form>(() => ({}));

export interface CheckedForm {
  from?: ModelEntry;
  /** The form's settings, with defaults in place of those in `errors`. */
  settings: TrainingSettings;
  errors: Partial<Record<keyof Form, string>>;
}

export const canFineTune = ({ model }: ModelEntry): boolean => model.system === "ktg";

/** The choices that count: the joint model has none of KTG's, and a starting model fixes the network's shape. */
function inEffect({ from: name, ...form }: Form, from?: ModelEntry): Form {
  if (form.system === "joint") {
    return { ...form, reward: undefined, without: undefined, copyAnyEntity: undefined, describe: undefined };
  }
  const built = from?.model.system === "ktg" ? from.model.architecture : undefined;
  const without = built?.without ?? form.without;
  const typed = !without?.includes("types");
  return {
    ...form,
    width: built ? String(built.width) : form.width,
    without,
    reward: name ? form.reward : undefined,
    copyAnyEntity: typed && (built?.copyAnyEntity || form.copyAnyEntity),
    describe: typed && (built?.describe || form.describe),
  };
}

export function checkedForm(form = useForm.getState(), models = useModels.getState()): CheckedForm {
  const errors: CheckedForm["errors"] = {};
  const name = form.system === "joint" ? undefined : form.from;
  const from = findModel(name, models);
  if (name && !(from && canFineTune(from))) {
    errors.from = `There is no KTG model called “${name}” here. Choose another to start from.`;
  }
  const wanted = inEffect(form, from);
  const given: Partial<TrainingSettings> = {};
  for (const key of [...NAMES, "without", ...SWITCHES, ...NUMBERS] as const) {
    const value = wanted[key];
    if (value === undefined || (key === "steps" && value === "")) continue;
    const choice = { [key]: key in NUMBER_LABELS ? Number(String(value).trim() || NaN) : value };
    try {
      resolveSettings({ ...given, ...choice });
      Object.assign(given, choice);
    } catch (error) {
      errors[key] = messageOf(error);
    }
  }
  return { from, settings: resolveSettings(given), errors };
}

export const useCheckedForm = (): CheckedForm => checkedForm(useForm(), useModels());

/** The settings that differ from those that their system, preset and stage give. */
export function departures(settings: Partial<TrainingSettings>): Partial<TrainingSettings> {
  const { system, preset, reward } = settings;
  const usual = { ...resolveSettings({ system, preset, reward }), system: "ktg", preset: "small", reward: undefined };
  return Object.fromEntries(
    Object.entries(settings).filter(([key, value]) => String(value) !== String(usual[key as keyof typeof usual])),
  );
}

/** Fills in the form. What is not given goes back to its default. */
export function setSettings({ from, ...settings }: Partial<TrainingSettings> & { from?: string }): void {
  const values = Object.entries(departures(settings)).filter(([, value]) => value !== undefined);
  const texts = values.map(([key, value]) => [key, key in NUMBER_LABELS ? String(value) : value]);
  useForm.setState({ ...Object.fromEntries(texts), from }, true);
}

/** Stages need very different rates and lengths, so those go back to their defaults. */
export function chooseStage(from: string | undefined, reward?: TrainingSettings["reward"]): void {
  useForm.setState({ from, reward, system: undefined, learningRate: undefined, epochs: undefined, beta: undefined });
}

export function choosePreset(preset: TrainingSettings["preset"]): void {
  useForm.setState({ preset, width: undefined, batchSize: undefined, dropout: undefined });
}

function formInLink(link: URLSearchParams): Form {
  const read = (keys: readonly string[], parse: (text: string) => unknown) =>
    keys.filter((key) => link.has(key)).map((key) => [key, parse(link.get(key)!)] as const);
  const isValid = ([key, value]: readonly [string, unknown]) => !checkedForm({ [key]: value }).errors[key as "system"];
  // A wrong number stays, since its field can show it. A wrong choice has no such place.
  const choices = [...read(NAMES, String), ...read(["without"], (text) => text.split(","))].filter(isValid);
  return Object.fromEntries([
    ...choices,
    ...read(SWITCHES, (text) => text === "true"),
    ...read(["from", ...NUMBERS], String),
  ]);
}

keepInLink("train", useForm, {
  write: (form) => Object.fromEntries(Object.entries(form).map(([key, value]) => [key, value?.toString()])),
  read: (link) => useForm.setState(formInLink(link), true),
});
