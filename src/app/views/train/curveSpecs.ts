import type { TrainingSettings } from "../../../lab/settings.ts";
import type { ValidationEvent } from "../../../train/events.ts";
import type { Point, Series } from "../../charts/LineChart.tsx";
import { NO_PROGRESS, type CurvePoint, type Progress } from "../../runs/progress.ts";
import type { RunRecord } from "../../runs/runRecord.ts";
import { REWARD_TEXTS } from "./runTexts.ts";

export interface CurveSpec {
  title: string;
  caption: string;
  equation?: string;
  /** The last one stands for the run where runs are compared. */
  series: Series[];
  /** Decimals of the latest values, in the legend. */
  digits: number;
  fromZero?: boolean;
}

const BLEU = "BLEU-4";
const tex = String.raw;

function pointsOf<T extends { epoch: number }>(
  items: T[],
  read: (item: T) => number | undefined,
  scale: number,
): Point[] {
  return items.flatMap((item): Point[] => {
    const value = read(item);
    return value === undefined ? [] : [[item.epoch, value * scale]];
  });
}

/** The charts of a run with these settings. */
export function curveSpecs(settings: TrainingSettings, progress: Progress = NO_PROGRESS): CurveSpec[] {
  const { system, reward, without } = settings;
  const typed = system === "ktg" && !without.includes("types");
  const training = (name: string, key: keyof CurvePoint, { scale = 1, colour = "var(--series-1)" } = {}): Series => ({
    name,
    colour,
    points: pointsOf(progress.curve, (point) => point[key], scale),
  });
  const validation = (key: keyof Pick<ValidationEvent, "loss" | "bleu4" | "reward" | "length">, scale = 1): Series => ({
    name: "validation",
    colour: "var(--series-2)",
    dots: true,
    points: pointsOf(progress.validations, (event) => event[key], scale),
  });
  const muted = "var(--series-3)";

  const specs: (CurveSpec | false | undefined)[] = [
    reward && {
      title: `${REWARD_TEXTS[reward].name} reward`,
      caption: "Samples that beat the greedy question become likelier.",
      series: [
        training("greedy", "greedyReward", { scale: 100 }),
        training("sampled", "sampledReward", { scale: 100, colour: muted }),
        validation("reward", 100),
      ],
      digits: 1,
    },
    reward && {
      title: "Length",
      caption: "Words a question. A fall means that the reward is being gamed.",
      series: [
        training("greedy", "greedyLength"),
        training("gold", "goldLength", { colour: muted }),
        validation("length"),
      ],
      digits: 1,
      fromZero: true,
    },
    {
      title: "Loss",
      caption: "What training brings down. Lower is better.",
      equation:
        tex`L = L_\text{word}` +
        (typed ? tex` + \alpha L_\text{type}` : "") +
        (reward ? tex` + \beta L_\text{reward}` : ""),
      series: [training("training", "loss"), validation("loss")],
      digits: 2,
      fromZero: true,
    },
    {
      title: BLEU,
      caption: "Wording shared with unseen questions, of 100.",
      equation: tex`\text{BLEU-4} = \min(1, e^{1 - r/c}) \, \sqrt[4]{p_1 p_2 p_3 p_4}`,
      series: [validation("bleu4", 100)],
      digits: 1,
      fromZero: !reward,
    },
    (typed || reward) && {
      title: "Word loss",
      caption: "Surprise at each gold word.",
      equation: tex`L_\text{word} = -\sum_t \log P_t(y_t)`,
      series: [training("training", "wordLoss")],
      digits: 2,
      fromZero: true,
    },
    typed && {
      title: "Type loss",
      caption: "Surprise at each gold word’s type.",
      equation: tex`L_\text{type} = -\sum_t \log T_t(\text{type of } y_t)`,
      series: [training("training", "typeLoss")],
      digits: 2,
      fromZero: true,
    },
    reward && {
      title: "Reward loss",
      caption: "Noisy, and of either sign: judge by the reward.",
      equation: tex`L_\text{reward} = (r(\hat y) - r(y^s)) \sum_t \log P_t(y^s_t)`,
      series: [training("training", "rewardLoss")],
      digits: 2,
    },
  ];
  return specs.filter((spec) => !!spec);
}

const BASELINE_COLOURS = ["var(--series-3)", "var(--run-5)", "var(--run-3)"];

/** Draws the generators that need no network across the BLEU-4 chart. */
export function withBaselines(specs: CurveSpec[], baselines: RunRecord["baselines"] = {}, xMax: number): CurveSpec[] {
  const lines = Object.entries(baselines).map(([name, score], index): Series => {
    const points = [0, xMax].map((x): Point => [x, 100 * score]);
    return { name, colour: BASELINE_COLOURS[index % BASELINE_COLOURS.length], points, dashed: true };
  });
  return specs.map((spec) => (spec.title === BLEU ? { ...spec, series: [...spec.series, ...lines] } : spec));
}

/** Every chart that any of the runs has, with one line a run. */
export function overlaidSpecs(runs: { run: RunRecord; colour: string }[]): CurveSpec[] {
  const charts = new Map<string, CurveSpec>();
  for (const { run, colour } of runs) {
    for (const spec of curveSpecs(run.settings, run.progress)) {
      const line = spec.series.at(-1)!;
      const known = charts.get(spec.title) ?? { ...spec, caption: `${spec.caption} On ${line.name} rows.`, series: [] };
      charts.set(spec.title, { ...known, series: [...known.series, { ...line, name: run.name, colour }] });
    }
  }
  return [...charts.values()];
}
