import type { Tokenisation } from "../../src/lab/data.ts";
import type { Decoding } from "../../src/lab/generate.ts";
import { REWARDS, type TrainingSettings, VARIANTS } from "../../src/lab/settings.ts";
import { type BenchmarkName, FOLDS } from "./data.ts";

export interface Training {
  data: BenchmarkName;
  settings: Partial<TrainingSettings>;
  from?: string;
}

/** A line of the results. `model` is a training's name, that name with BEFORE_FEEDBACK, or SHIPPED. */
export interface Line {
  title: string;
  data: BenchmarkName;
  model: string;
  decode: Decoding;
  tokenisation?: Tokenisation;
  describedReferences?: boolean;
  /** Lines whose questions, one after the other, are this one's. */
  parts?: Line[];
}

export const SHIPPED = "shipped";
export const BEFORE_FEEDBACK = "-before-feedback";

const EPOCHS = {
  pq: { full: 15, short: 3, ablation: 15, joint: 15 },
  sq: { full: 9, short: 5, ablation: 3, joint: 3 },
};
/** The self-critical stage's own rate, which the control takes too. */
const FURTHER = { steps: 200, learningRate: 1e-4 };
const NETWORK_TITLES = { lstm: "LSTM", bilstm: "BiLSTM", attention: "BiLSTM with attention" };

export const TRAININGS: Record<string, Training> = {
  "sq-whole": { data: "sq", settings: {} },
  "pq-subjects-ktg": { data: "pq-subjects", settings: { epochs: EPOCHS.pq.full } },
  "sq-relations-ktg": { data: "sq-relations", settings: { epochs: 3 } },
};
export const LINES: Line[] = [];

for (const data of ["pq", "sq"] as const) {
  const { full, short, ablation, joint } = EPOCHS[data];
  const further = { data, from: `${data}-ktg` };
  const add = (name: string, title: string, training: Training, decode: Decoding = "greedy"): void => {
    TRAININGS[`${data}-${name}`] = training;
    LINES.push({ title, data, model: `${data}-${name}`, decode });
  };
  add("ktg", "**KTG**", { data, settings: { epochs: full } }, "consensus");
  add("ktg", "KTG (no RL)", { data, settings: { epochs: full } });
  add("control", "+ supervised steps (control)", { ...further, settings: FURTHER });
  for (const reward of REWARDS) {
    add(reward, `+ ${reward.toUpperCase()} reward`, { ...further, settings: { ...FURTHER, reward } });
  }
  add("short", `KTG, ${short} epochs`, { data, settings: { epochs: short } });
  if (ablation !== full) add("all-parts", `KTG, ${ablation} epochs`, { data, settings: { epochs: ablation } });
  for (const part of ["knowledge", "types"] as const) {
    const title = `No ${part}${ablation === full ? "" : `, ${ablation} epochs`}`;
    add(`no-${part}`, title, { data, settings: { epochs: ablation, without: [part] } });
  }
  for (const variant of data === "sq" ? VARIANTS : (["attention"] as const)) {
    const [title, model] = [`Joint, ${NETWORK_TITLES[variant]}`, `${data}-joint-${variant}`];
    LINES.push({ title: `${title}, before feedback`, data, model: model + BEFORE_FEEDBACK, decode: "beam" });
    const settings = { system: "joint", variant, epochs: joint } as const;
    add(`joint-${variant}`, `${title}, after feedback`, { data, settings }, "beam");
  }
}

const folds = FOLDS.map((fold): Line => {
  const data = `sq-fold-${fold}` as const;
  TRAININGS[`${data}-ktg`] = { data, settings: { epochs: 5 } };
  return { title: "KTG", data, model: `${data}-ktg`, decode: "consensus" };
});

LINES.push(
  { title: "KTG, until it stops by itself", data: "sq", model: "sq-whole", decode: "consensus" },
  { title: "Shipped model", data: "sq", model: SHIPPED, decode: "beam" },
  { title: "KTG", data: "pq", model: "pq-ktg", decode: "consensus", tokenisation: "split" },
  { title: "KTG", data: "pq-subjects", model: "pq-subjects-ktg", decode: "consensus" },
  { title: "KTG", data: "sq-relations", model: "sq-relations-ktg", decode: "consensus" },
  { title: "KTG", data: "sq-folds", model: "sq-folds-ktg", decode: "consensus", parts: folds },
  { title: "KTG", data: "sq-download", model: "sq-ktg", decode: "consensus" },
  { title: "Shipped model", data: "sq-download", model: SHIPPED, decode: "beam" },
  { title: "Shipped model", data: "sq-download", model: SHIPPED, decode: "beam", describedReferences: true },
);
