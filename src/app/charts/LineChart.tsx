import { extent, line, scaleLinear } from "d3";

export type Point = [x: number, y: number];

export interface Series {
  name: string;
  colour: string;
  points: Point[];
  /** Marks each point, for a series that is measured rarely. */
  dots?: boolean;
  /** A level to compare with, which has no marks. */
  dashed?: boolean;
}

interface LineChartProps {
  label: string;
  series: Series[];
  width: number;
  height: number;
  /** Where the x axis ends. */
  xMax: number;
  xLabel: string;
  /** Starts the y axis at zero. */
  fromZero?: boolean;
}

const MARGIN = { top: 6, right: 8, bottom: 20, left: 34 };

export function LineChart({ label, series, width, height, xMax, xLabel, fromZero }: LineChartProps) {
  const values = series.flatMap(({ points }) => points.map(([, value]) => value));
  const [low = 0, high = 0] = extent(fromZero ? [0, ...values] : values);
  const x = scaleLinear([0, xMax], [MARGIN.left, width - MARGIN.right]);
  const y = scaleLinear([low, high > low ? high : low + 1], [height - MARGIN.bottom, MARGIN.top]).nice(4);
  const path = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  ).digits(1);
  const formatY = y.tickFormat(4, "~f");
  const xTicks = x.ticks(Math.max(2, width / 90)).filter((tick) => x(tick) > MARGIN.left + 40);
  return (
    <svg className="chart" width={width} height={height} role="img" aria-label={label}>
      {y.ticks(4).map((tick) => (
        <g key={tick} transform={`translate(0 ${Math.round(y(tick)) + 0.5})`}>
          <path className="rule" d={`M${MARGIN.left} 0H${width - MARGIN.right}`} />
          <text className="small" x={MARGIN.left - 6} dy="0.32em" textAnchor="end">
            {values.length > 0 && formatY(tick)}
          </text>
        </g>
      ))}
      <text className="small" x={MARGIN.left} y={height - 3}>
        {xLabel}
      </text>
      {xTicks.map((tick) => (
        <text key={tick} className="small" x={x(tick)} y={height - 3} textAnchor="middle">
          {tick}
        </text>
      ))}
      {series.map(({ name, colour, points, dots, dashed }) => (
        <g key={name} fill={dashed ? "none" : colour} strokeDasharray={dashed ? "5 4" : undefined}>
          <path d={path(points) ?? ""} fill="none" stroke={colour} strokeWidth={1.75} strokeLinejoin="round" />
          {(dots && points.length <= 40 ? points : points.slice(-1)).map((point, index) => (
            <circle key={index} cx={x(point[0])} cy={y(point[1])} r={2.75} />
          ))}
        </g>
      ))}
    </svg>
  );
}
