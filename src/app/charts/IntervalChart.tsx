import { extent, scaleLinear } from "d3";
import { fitText } from "./fitText.ts";

export interface Estimate {
  name: string;
  colour: string;
  value: number;
  interval: [low: number, high: number];
}

const ROW = 50;
const AXIS = 22;
const MARGIN = 14;

/** A dot for each estimate, on a line that spans its interval. The name stands above, so a phone has room for it. */
export function IntervalChart({ label, estimates, width }: { label: string; estimates: Estimate[]; width: number }) {
  const [low = 0, high = 0] = extent(estimates.flatMap(({ value, interval }) => [value, ...interval]));
  const ticks = Math.max(2, width / 80);
  const x = scaleLinear([low, Math.max(high, low + 1)], [MARGIN, width - MARGIN]).nice(ticks);
  const bottom = estimates.length * ROW;
  return (
    <svg className="chart" width={width} height={bottom + AXIS} role="img" aria-label={label}>
      {x.ticks(ticks).map((tick) => (
        <g key={tick} transform={`translate(${Math.round(x(tick)) + 0.5} 0)`}>
          <path className="rule" d={estimates.map((_, index) => `M0 ${index * ROW + 19}v18`).join("")} />
          <text className="small" y={bottom + 12} textAnchor="middle">
            {tick}
          </text>
        </g>
      ))}
      {estimates.map(({ name, colour, value, interval }, index) => (
        <g key={name} transform={`translate(0 ${index * ROW})`}>
          <text className="strong" y={12}>
            {fitText(name, width - 50)}
          </text>
          <text x={width} y={12} textAnchor="end">
            {value.toFixed(2)}
          </text>
          <path className="rule" d={`M${MARGIN} 28.5H${width - MARGIN}`} />
          <path
            d={`M${x(interval[0]).toFixed(1)} 28.5H${x(interval[1]).toFixed(1)}`}
            stroke={colour}
            strokeWidth={3}
            strokeLinecap="round"
          />
          <circle cx={x(value).toFixed(1)} cy={28.5} r={5} fill={colour} />
        </g>
      ))}
    </svg>
  );
}
