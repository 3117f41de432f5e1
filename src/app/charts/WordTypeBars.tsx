import type { TraceStep } from "../../models/trace.ts";
import type { WordType } from "../../text/goldTypes.ts";
import { WORD_TYPES } from "../components/TypedWords.tsx";
import { formatPercent } from "../format.ts";
import { WordChart } from "./WordChart.tsx";
import type { WordChartProps } from "./wordColumns.ts";

const HEIGHT = 84;
const HEAD_WORDS = 4;
const HEAD_ROW = 17;

/** At the first word the head decides first, and the other types share what it leaves to "none". */
export function typeDistribution({ types, head }: TraceStep): Record<WordType, number> {
  const { entity = 0, relation = 0, ordinary = 0 } = types ?? {};
  const left = head?.at(-1)?.probability ?? 1;
  return { interrogative: 1 - left, entity: entity * left, relation: relation * left, ordinary: ordinary * left };
}

function InterrogativeHead({ head, width }: { head: NonNullable<TraceStep["head"]>; width: number }) {
  const likeliest = head.toSorted((a, b) => b.probability - a.probability).slice(0, HEAD_WORDS);
  const barWidth = width - 80;
  return (
    <g>
      <text className="small" y={9}>
        Interrogative head
      </text>
      {likeliest.map(({ word, probability }, rank) => (
        <g
          key={word}
          transform={`translate(0 ${HEIGHT - (HEAD_WORDS - rank - 0.5) * HEAD_ROW + 2})`}
          data-type={word === "none" ? "ordinary" : "interrogative"}
        >
          <text className={rank === 0 ? "strong" : undefined} dy="0.32em">
            {word}
          </text>
          <rect className="track" x={42} y={-4} width={barWidth} height={8} rx={2} />
          <rect className="typed" x={42} y={-4} width={barWidth * probability} height={8} rx={2} />
          <text className="small" x={width} dy="0.32em" textAnchor="end">
            {formatPercent(probability)}
          </text>
        </g>
      ))}
    </g>
  );
}

function StackedBar({ step, width }: { step: TraceStep; width: number }) {
  const distribution = typeDistribution(step);
  return WORD_TYPES.map((type, index) => {
    const y = HEIGHT * WORD_TYPES.slice(0, index).reduce((sum, above) => sum + distribution[above], 0);
    const height = HEIGHT * Math.max(0, distribution[type]);
    return (
      <g key={type} data-type={type}>
        <title>{`${step.text}: ${type} ${formatPercent(distribution[type])}`}</title>
        <rect className="typed" y={y} width={width} height={height} />
        {height >= 16 && (
          <text
            className="small on-type"
            data-type={type}
            x={width / 2}
            y={y + height / 2}
            dy="0.35em"
            textAnchor="middle"
          >
            {formatPercent(distribution[type])}
          </text>
        )}
      </g>
    );
  });
}

export function WordTypeBars({ layout, active }: WordChartProps) {
  const head = layout.columns[0]?.step.head;
  return (
    <WordChart
      layout={layout}
      active={active}
      height={HEIGHT}
      label="Word-type distribution at each word"
      heading="Word type"
    >
      {head && <InterrogativeHead head={head} width={layout.gutter - 12} />}
      {layout.columns.map(({ step, x, width }, index) => (
        <g key={index} transform={`translate(${x} 0)`} clipPath="inset(0 round 4px)">
          <StackedBar step={step} width={width} />
        </g>
      ))}
    </WordChart>
  );
}
