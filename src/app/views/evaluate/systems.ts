import type { Interval } from "../../../metrics/bootstrap.ts";
import type { SystemScores } from "../../../lab/evaluation/judge.ts";
import type { Report } from "../../../lab/evaluation/report.ts";
import { formatPercent } from "../../format.ts";
import type { ModelEntry } from "../../store/models.ts";

export const METRIC_TITLES = { bleu4: "BLEU-4", meteor: "METEOR", rougeL: "ROUGE-L", dpts: "DPTS" };

/** One line of the tables. A part is one half of a joint model, or its oracle. */
export interface System {
  name: string;
  kind: "model" | "part" | "baseline";
  note?: string;
  scores: SystemScores;
}

export const capitalised = (name: string) => name[0].toUpperCase() + name.slice(1);

/** With two decimals, as papers print a score. */
export const points = (score: number) => (100 * score).toFixed(2);

export const range = (interval: Interval) => interval.map(points).join(" to ");

export function systemsOf({ models, baselines }: Report, entries: ModelEntry[] = []): System[] {
  return [
    ...models.flatMap(({ name, decode, scores, joint }, index): System[] => {
      const note = entries[index] && `${decode} decoding; learnt from ${entries[index].model.about.data}`;
      const model = { name, kind: "model", note, scores } as const;
      if (!joint) return [model];
      return [
        model,
        {
          name: `${name}, network alone`,
          kind: "part",
          note: `chosen over the template in ${formatPercent(1 - joint.templateShare)} of rows`,
          scores: joint.network,
        },
        {
          name: `${name}, oracle`,
          kind: "part",
          note: "upper bound: sees the answer key",
          scores: joint.oracleUpperBound,
        },
      ];
    }),
    ...Object.entries(baselines).map(([name, scores]): System => ({
      name: capitalised(name),
      kind: "baseline",
      note: "no network",
      scores,
    })),
  ];
}
