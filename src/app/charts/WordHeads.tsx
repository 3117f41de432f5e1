import { formatChance } from "../format.ts";
import { fitText } from "./fitText.ts";
import { WordChart } from "./WordChart.tsx";
import { WORD_FONT_SIZE, type WordChartProps } from "./wordColumns.ts";

const HEIGHT = 44;

/** The words that head the columns, each with its probability. The first `forced` were not the model's choice. */
export function WordHeads({ layout, active, forced = 0 }: WordChartProps & { forced?: number }) {
  return (
    <WordChart layout={layout} active={active} height={HEIGHT} label="Each word and its probability">
      <text y={18}>Word</text>
      <text y={34}>Probability</text>
      {layout.columns.map(({ step, x, width }, index) => (
        <g key={index} transform={`translate(${x} 0)`} data-type={step.type}>
          <rect className={index < forced ? "tinted forced" : "tinted"} width={width} height={HEIGHT} rx={4} />
          <rect className="typed" y={HEIGHT - 3} width={width} height={3} rx={1.5} />
          <text className="strong" x={width / 2} y={18} fontSize={WORD_FONT_SIZE} textAnchor="middle">
            {fitText(step.text, width - 6, WORD_FONT_SIZE)}
          </text>
          <text className="small" x={width / 2} y={34} textAnchor="middle">
            {formatChance(step.probability)}
          </text>
        </g>
      ))}
    </WordChart>
  );
}
