import type { RewardName, TrainingSettings } from "../../../lab/settings.ts";
import type { RunRecord } from "../../runs/runRecord.ts";
import type { TrainingState } from "../../store/training.ts";
import { departures, NUMBER_LABELS } from "../../store/trainingForm.ts";

export const STATUS_TEXTS: Record<TrainingState["status"], string> = {
  idle: "Ready",
  starting: "Preparing…",
  running: "Training",
  paused: "Paused",
  finished: "Finished",
  failed: "Stopped",
};

export const REWARD_TEXTS: Record<RewardName, { name: string; hint: string }> = {
  dpts: { name: "DPTS", hint: "Rewards a question whose dependency tree is like the gold one’s." },
  bleu: { name: "BLEU", hint: "Rewards runs of words shared with the gold question." },
  rouge: { name: "ROUGE", hint: "Rewards the longest sequence of words shared with the gold question." },
  qss: { name: "QSS", hint: "Rewards runs of words shared between the question and its facts." },
};

export const VARIANT_NAMES: Record<TrainingSettings["variant"], string> = {
  lstm: "LSTM",
  bilstm: "BiLSTM",
  attention: "BiLSTM with attention",
};

/** What sets these settings apart from the defaults, as short phrases. */
function describeSettings(settings: TrainingSettings): string[] {
  const changed = departures(settings);
  const numbers = Object.entries(NUMBER_LABELS).filter(([key]) => key in changed);
  return [
    settings.system === "joint" && `joint model, ${VARIANT_NAMES[settings.variant]}`,
    settings.reward && `${REWARD_TEXTS[settings.reward].name} reward`,
    changed.preset && `${changed.preset} preset`,
    ...settings.without.map((part) => `without ${part}`),
    settings.copyAnyEntity && "copies any entity",
    settings.describe && "describes subjects",
    settings.system === "ktg" && !settings.wordVectors && "no GloVe vectors",
    ...numbers.map(([key, label]) => `${label.toLowerCase()} ${changed[key as keyof TrainingSettings]}`),
  ].filter((phrase) => typeof phrase === "string");
}

export function describeRun({ dataName, from, settings }: RunRecord): string {
  const changes = [...(from ? [`from ${from}`] : []), ...describeSettings(settings)];
  return [dataName, ...(changes.length > 0 ? changes : ["default settings"])].join(" · ");
}

const yesOrNo = (value: boolean): string => (value ? "yes" : "no");

/** Every setting of a run, by the name that a table gives it. */
export function settingsTable({ dataName, from, settings }: RunRecord): Record<string, string> {
  const { system, variant, reward, without } = settings;
  const numbers = Object.entries(NUMBER_LABELS).map(([key, label]) => [label, settings[key as "width"] ?? "–"]);
  return {
    "Data set": dataName,
    System: system === "ktg" ? "KTG" : `Joint, ${VARIANT_NAMES[variant]}`,
    "Started from": from ?? "scratch",
    Reward: reward ? REWARD_TEXTS[reward].name : "none",
    ...Object.fromEntries(numbers.map(([label, value]) => [label, String(value)])),
    Knowledge: yesOrNo(system === "ktg" && !without.includes("knowledge")),
    "Word types": yesOrNo(system === "ktg" && !without.includes("types")),
    "Copy any entity": yesOrNo(settings.copyAnyEntity),
    "Describe subjects": yesOrNo(settings.describe),
    "GloVe vectors": yesOrNo(system === "ktg" && settings.wordVectors),
  };
}
