import type { TraceStep } from "../../models/trace.ts";
import { formatPercent } from "../format.ts";
import { WordChart } from "./WordChart.tsx";
import type { WordChartProps } from "./wordColumns.ts";

const ROW = 30;
const BAR = 7;

interface Gate {
  label: string;
  /** Whether the model that made this step has the gate. */
  exists(step: TraceStep): boolean;
  /** The bar's two parts, and the figure above it. */
  read(step: TraceStep): { entity: number; relation: number; value: number };
}

const GATES: Gate[] = [
  {
    label: "Copied",
    exists: ({ types }) => types !== undefined,
    read: ({ shares: { entity, relation } }) => ({ entity, relation, value: entity + relation }),
  },
  {
    label: "Entity gate",
    exists: ({ gate }) => gate !== undefined,
    read: ({ gate = 0 }) => ({ entity: gate, relation: 1 - gate, value: gate }),
  },
];

export function CopyGates({ layout, active }: WordChartProps) {
  const gates = GATES.filter(({ exists }) => layout.columns.every(({ step }) => exists(step)));
  return (
    <WordChart
      layout={layout}
      active={active}
      height={gates.length * ROW - 4}
      label="Copy gates at each word"
      heading="Copy gates"
    >
      {gates.map(({ label, read }, row) => (
        <g key={label} transform={`translate(0 ${row * ROW})`}>
          <text y={18}>{label}</text>
          {layout.columns.map(({ step, x, width }, index) => {
            const { entity, relation, value } = read(step);
            return (
              <g key={index} transform={`translate(${x} 0)`}>
                <text className="small" x={width / 2} y={12} textAnchor="middle">
                  {formatPercent(value)}
                </text>
                <g transform="translate(0 17)" clipPath="inset(0 round 3px)">
                  <rect className="track" width={width} height={BAR} />
                  <rect className="typed" data-type="entity" width={width * entity} height={BAR} />
                  <rect
                    className="typed"
                    data-type="relation"
                    x={width * entity}
                    width={width * relation}
                    height={BAR}
                  />
                </g>
              </g>
            );
          })}
        </g>
      ))}
    </WordChart>
  );
}
