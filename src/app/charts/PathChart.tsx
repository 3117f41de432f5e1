import { formatPercent } from "../format.ts";
import { fitText, textWidth } from "./fitText.ts";
import type { PathLayout } from "./pathItems.ts";
import type { WordChartProps } from "./wordColumns.ts";

/** Where an entity's description and domain lie in its box. */
export const KNOWLEDGE_ROWS = { fields: ["description", "domain"], top: 30, height: 24, step: 27, inset: 6 } as const;

const BOX_HEIGHT = { plain: 32, withKnowledge: 87 };
const PILL_HEIGHT = 24;
const LINKS_HEIGHT = 52;
/** With no word active, every word's links show faintly, but for those weaker than this. */
const FAINTEST = 0.2;

type Box = PathLayout["boxes"][number];

interface PathChartProps extends WordChartProps {
  path: PathLayout;
  showsKnowledge: boolean;
}

function EntityBox({ box: { entity, label, width }, height, note }: { box: Box; height: number; note: string }) {
  const { fields, top, step } = KNOWLEDGE_ROWS;
  return (
    <>
      <rect className="tinted outlined" x={0.5} y={0.5} width={width - 1} height={height - 1} rx={9} />
      <text className="strong" x={11} y={21} fontSize={13}>
        <title>{label}</title>
        {fitText(label, width - 22 - textWidth(note), 13)}
      </text>
      <text className="small" x={width - 9} y={21} textAnchor="end">
        {note}
      </text>
      {height > BOX_HEIGHT.plain &&
        fields.map((field, index) => (
          <text key={field} x={13} y={top + index * step + 16}>
            {fitText(entity?.[field] ?? "", width - 30)}
          </text>
        ))}
    </>
  );
}

function RelationArrow({ box: { label, width }, y, note }: { box: Box; y: number; note: string }) {
  const text = fitText(label, width - 32);
  const pill = Math.min(width - 22, Math.ceil(textWidth(text)) + 18);
  const centre = (width - 6) / 2;
  return (
    <g transform={`translate(0 ${y})`}>
      <path className="typed-line" d={`M0 0H${width - 6}`} strokeWidth={2} />
      <path className="typed" d={`M${width} 0l-9 -5v10z`} />
      <rect
        className="tinted outlined"
        x={centre - pill / 2}
        y={-PILL_HEIGHT / 2}
        width={pill}
        height={PILL_HEIGHT}
        rx={PILL_HEIGHT / 2}
      />
      <text className="strong" x={centre} dy="0.35em" textAnchor="middle">
        <title>{label}</title>
        {text}
      </text>
      <text className="small" x={centre} y={-17} textAnchor="middle">
        {note}
      </text>
    </g>
  );
}

/** The path as a graph, with links from the words below it, as thick as their attention. */
export function PathChart({ layout, active, path, showsKnowledge }: PathChartProps) {
  const boxHeight = showsKnowledge ? BOX_HEIGHT.withKnowledge : BOX_HEIGHT.plain;
  const height = boxHeight + LINKS_HEIGHT;
  const activeColumn = active === undefined ? undefined : layout.columns[active];

  function noteOf(box: Box, index: number): string {
    const weight = activeColumn && box.attention(activeColumn.step);
    if (weight !== undefined) return formatPercent(weight);
    if (box.width < 160) return "";
    return index === 0 ? "subject" : index === path.boxes.length - 1 ? "answer" : "";
  }

  const links = (activeColumn ? [activeColumn] : layout.columns).flatMap((column) =>
    path.boxes.flatMap((box) => {
      const weight = box.attention(column.step);
      if (weight === undefined || (!activeColumn && weight < FAINTEST)) return [];
      const from = box.x + (box.entity ? box.width : box.width - 6) / 2;
      const to = column.x + column.width / 2;
      const bend = boxHeight + LINKS_HEIGHT / 2;
      const d = `M${from} ${boxHeight / 2}V${boxHeight}C${from} ${bend} ${to} ${bend} ${to} ${height}`;
      return { type: box.type, weight, d };
    }),
  );

  return (
    <svg className="chart" width={path.width} height={height} role="img" aria-label="The path, linked to the words">
      {links.map(({ type, weight, d }, index) => (
        <path
          key={index}
          className="typed-line attention-link"
          data-type={type}
          d={d}
          strokeWidth={weight * (activeColumn ? 10 : 2.5)}
          strokeOpacity={activeColumn ? 0.75 : 0.22}
        />
      ))}
      {path.boxes.map((box, index) => (
        <g key={index} transform={`translate(${box.x} 0)`} data-type={box.type}>
          {box.entity ? (
            <EntityBox box={box} height={boxHeight} note={noteOf(box, index)} />
          ) : (
            <RelationArrow box={box} y={boxHeight / 2} note={noteOf(box, index)} />
          )}
        </g>
      ))}
    </svg>
  );
}
