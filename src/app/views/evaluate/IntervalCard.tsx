import { useState } from "react";
import type { Metric } from "../../../lab/evaluation/judge.ts";
import type { Report } from "../../../lab/evaluation/report.ts";
import { IntervalChart, type Estimate } from "../../charts/IntervalChart.tsx";
import { Card } from "../../components/Card.tsx";
import { useWidth } from "../../components/useWidth.ts";
import { Chips } from "./Chips.tsx";
import { METRIC_TITLES, systemsOf } from "./systems.ts";

const COLOURS = { model: "var(--series-1)", part: "var(--series-2)", baseline: "var(--series-3)" };

export function IntervalCard({ report }: { report: Report }) {
  const [metric, setMetric] = useState<Metric>("bleu4");
  const [frame, width] = useWidth();
  const title = `${METRIC_TITLES[metric]} with intervals`;
  const estimates = systemsOf(report).map(({ name, kind, scores }): Estimate => {
    const [low, high] = scores[`${metric}Interval`];
    return { name, colour: COLOURS[kind], value: 100 * scores[metric], interval: [100 * low, 100 * high] };
  });
  return (
    <Card title={title} caption="A line spans the scores that other rows of this kind would likely give." exportable>
      <Chips<Metric> label="Metric" titles={METRIC_TITLES} value={metric} onChange={setMetric} />
      <div ref={frame}>
        <IntervalChart label={title} estimates={estimates} width={width} />
      </div>
    </Card>
  );
}
