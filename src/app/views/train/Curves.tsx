import type { CSSProperties } from "react";
import { LineChart } from "../../charts/LineChart.tsx";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { useWidth } from "../../components/useWidth.ts";
import type { RunRecord } from "../../runs/runRecord.ts";
import { useCheckedForm } from "../../store/trainingForm.ts";
import { curveSpecs, overlaidSpecs, withBaselines, type CurveSpec } from "./curveSpecs.ts";
import { useShownRuns } from "./shownRuns.ts";

const HEIGHT = 160;
const LEAST_STEPS_SHOWN = 16;

function Curve({ spec, xMax, unvalidated }: { spec: CurveSpec; xMax: number; unvalidated: boolean }) {
  const { title, caption, equation, series, digits, fromZero } = spec;
  const [measure, width] = useWidth();
  const empty = series.every(({ points }) => points.length === 0);
  const whyNoScore = unvalidated ? "No validation rows to score" : "Measured at each validation";
  const table = () => [
    ["series", "epoch", title],
    ...series.flatMap(({ name, points }) => points.map((point) => [name, ...point])),
  ];
  const actions = !empty && <CsvButton name={title} rows={table} />;
  return (
    <Card
      title={title}
      caption={caption}
      equation={equation}
      actions={actions}
      exportable={!empty}
      className="curve-card"
    >
      <div ref={measure} className="curve" style={{ height: HEIGHT }}>
        <LineChart
          label={`${title} by epoch`}
          series={series}
          width={width}
          height={HEIGHT}
          xMax={xMax}
          xLabel="epoch"
          fromZero={fromZero}
        />
        {empty && <p className="hint">{series.every(({ dots }) => dots) ? whyNoScore : "Press Train"}</p>}
      </div>
      <ul className="legend line-legend plain-list">
        {series
          .filter(({ dots }) => !(dots && unvalidated))
          .map(({ name, colour, points, dashed }) => (
            <li key={name} style={{ "--type": colour } as CSSProperties} data-dashed={dashed}>
              {name} <b>{points.at(-1)?.[1].toFixed(digits)}</b>
            </li>
          ))}
      </ul>
    </Card>
  );
}

/** The axis grows in jumps, so that the curves do not slide at every redraw. */
function axisEnd({ progress: { epoch, step }, totalSteps, ending }: RunRecord): number {
  if (step === 0) return 0;
  if (ending) return epoch;
  const perStep = epoch / step;
  return Math.min(perStep * totalSteps, 2 ** Math.ceil(Math.log2(perStep * Math.max(step, LEAST_STEPS_SHOWN))));
}

export function Curves() {
  const shown = useShownRuns();
  const form = useCheckedForm();
  const first: RunRecord | undefined = shown[0]?.run;
  const xMax = Math.max(0, ...shown.map(({ run }) => axisEnd(run))) || 1;
  const specs = shown.length > 1 ? overlaidSpecs(shown) : curveSpecs(first?.settings ?? form.settings, first?.progress);
  // Baselines hold for one split of one data set.
  const sameData = shown.every(({ run }) => run.trainedOn === first?.trainedOn);
  const unvalidated = shown.length > 0 && shown.every(({ run }) => run.unvalidated);
  return (
    <div className="columns curves">
      {withBaselines(specs, sameData ? first?.baselines : undefined, xMax).map((spec) => (
        <Curve key={spec.title} spec={spec} xMax={xMax} unvalidated={unvalidated} />
      ))}
    </div>
  );
}
