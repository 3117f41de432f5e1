import type { Row } from "../../data/row.ts";
import { formatPercent } from "../format.ts";
import { fitText } from "./fitText.ts";
import { pathItems } from "./pathItems.ts";
import { WordChart } from "./WordChart.tsx";
import type { WordChartProps } from "./wordColumns.ts";

const ROW = 25;
const CELL = 22;
const WORD_ROW = 16;

export function AttentionMap({ layout, active, row }: WordChartProps & { row: Row }) {
  const items = pathItems(row);
  const height = items.length * ROW + WORD_ROW;
  return (
    <WordChart
      layout={layout}
      active={active}
      height={height}
      label="Attention over the path at each word"
      heading="Attention"
    >
      <path className="link-line" d={`M5 ${CELL / 2}v${(items.length - 1) * ROW}`} />
      {items.map(({ type, label, attention }, position) => (
        <g key={position} transform={`translate(0 ${position * ROW})`} data-type={type}>
          {type === "entity" ? (
            <circle className="typed" cx={5} cy={CELL / 2} r={4.5} />
          ) : (
            <path className="typed" d={`M0.5 ${CELL / 2 - 4}h9l-4.5 8z`} />
          )}
          <text className={type === "entity" ? "strong" : undefined} x={17} y={CELL / 2} dy="0.35em">
            <title>{label}</title>
            {fitText(label, layout.gutter - 24)}
          </text>
          {layout.columns.map(({ step, x, width }, index) => {
            const weight = attention(step) ?? 0;
            return (
              <g key={index} transform={`translate(${x} 0)`}>
                <rect className="track" width={width} height={CELL} rx={3} />
                <rect className="typed" width={width} height={CELL} rx={3} fillOpacity={weight} />
                {weight >= 0.1 && (
                  <text
                    className={`small ${weight > 0.7 ? "on-type" : "strong"}`}
                    data-type={type}
                    x={width / 2}
                    y={CELL / 2}
                    dy="0.35em"
                    textAnchor="middle"
                  >
                    {formatPercent(weight)}
                  </text>
                )}
              </g>
            );
          })}
        </g>
      ))}
      {layout.columns.map(({ step, x, width }, index) => (
        <text key={index} className="small" x={x + width / 2} y={height - 4} textAnchor="middle">
          {fitText(step.text, width, 11)}
        </text>
      ))}
    </WordChart>
  );
}
