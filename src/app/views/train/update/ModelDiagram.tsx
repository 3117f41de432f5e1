import type { ReactNode } from "react";
import type { Row } from "../../../../data/row.ts";
import type { WordDetail } from "../../../../train/inspection.ts";
import { fitText } from "../../../charts/fitText.ts";
import { formatChance, shortRelation } from "../../../format.ts";
import { FACTS, gradientIn, OUTPUT, type Part } from "./parts.ts";
import { formatNorm, reached, type Phase } from "./phases.ts";

export interface DiagramProps {
  parts: Record<string, Part>;
  gradientNorms: Record<string, number>;
  row: Row;
  word: WordDetail;
  wordIndex: number;
  phase: Phase;
}

interface Box {
  x: number;
  y: number;
  height: number;
}

const BOX = { width: 146, height: 66, inset: 9 };
const PITCH = { x: 174, y: 78 };
const TOP = 34;
const [WIDTH, HEIGHT] = [6 * PITCH.x + BOX.width + 2, TOP + 3 * PITCH.y + BOX.height + 2];
const TEXT_WIDTH = BOX.width - 2 * BOX.inset;
const HEAD = 7;

const boxAt = (column: number, row: number, height = BOX.height): Box => ({
  x: 1 + column * PITCH.x,
  y: TOP + row * PITCH.y,
  height,
});

const ENDS: Record<string, Box> = {
  [FACTS]: boxAt(0, 2.2, 0.8 * PITCH.y + BOX.height),
  [OUTPUT]: boxAt(6, 0.5, 2 * PITCH.y + BOX.height),
};

const REGIONS = ["Encoder", "Decoder", "Output"];

/** A line from one box to another, with its head at the end that the signal reaches. */
function Arrow({ from, to, backward }: { from: Box; to: Box; backward: boolean }) {
  const upright = from.x === to.x;
  const down = to.y > from.y;
  const [x1, x2] = upright ? [from.x + BOX.width / 2, to.x + BOX.width / 2] : [from.x + BOX.width, to.x];
  const [y1, y2] = upright
    ? [from.y + (down ? from.height : 0), to.y + (down ? 0 : to.height)]
    : [from.y + from.height / 2, to.y + to.height / 2];
  const middle = (x1 + x2) / 2;
  const angle = (upright ? (down ? 90 : 270) : 0) + (backward ? 180 : 0);
  const curve = upright ? `M${x1} ${y1}V${y2}` : `M${x1} ${y1}h3C${middle} ${y1} ${middle} ${y2} ${x2 - 3} ${y2}h3`;
  return (
    <>
      <path className="flow" d={curve} />
      <path
        className="flow-head"
        d={`M0 0l${-HEAD} -4v8z`}
        transform={`translate(${backward ? `${x1} ${y1}` : `${x2} ${y2}`}) rotate(${angle})`}
      />
    </>
  );
}

function Frame({ box, children, ...marks }: { box: Box; children: ReactNode; [mark: `data-${string}`]: unknown }) {
  return (
    <g className="part" transform={`translate(${box.x + BOX.inset} ${box.y})`} {...marks}>
      <rect className="part-box" x={-BOX.inset} width={BOX.width} height={box.height} rx={9} />
      {children}
    </g>
  );
}

function Facts({ row: { entities, relations } }: { row: Row }) {
  const hops = relations.map((relation) => ({ type: "relation", text: shortRelation(relation) }));
  const ends = [entities[0], entities.at(-1)!].map(({ label }) => ({ type: "entity", text: label }));
  const shown =
    hops.length > 3 ? [...hops.slice(0, 2), { type: "relation", text: `and ${hops.length - 2} more` }] : hops;
  const lines = [ends[0], ...shown, ends[1]];
  const pitch = Math.min(26, 96 / lines.length);
  return (
    <Frame box={ENDS[FACTS]} data-end="">
      <text className="part-title" y={20}>
        Facts
      </text>
      {lines.map(({ type, text }, index) => (
        <g key={index} data-type={type} transform={`translate(0 ${42 + index * pitch})`}>
          <circle className="typed" cx={4} cy={-4} r={4} />
          <text x={14}>{fitText(text, TEXT_WIDTH - 10)}</text>
        </g>
      ))}
    </Frame>
  );
}

function Output({ word: { text, before, after, loss }, phase }: DiagramProps) {
  const [predicted] = before.alternatives;
  const lines: [Phase, string, string][] = [
    ["predict", "Likeliest word", `${formatChance(predicted.probability)} ${predicted.text}`],
    ["loss", "Gold word", `${formatChance(before.probability)} ${text}`],
    ["loss", "Its word loss", loss.toFixed(2)],
    ["update", "Gold word, after", `${formatChance(after.probability)} ${text}`],
  ];
  return (
    <Frame box={ENDS[OUTPUT]} data-end="">
      {lines.map(([from, name, value], index) => (
        <g key={name} transform={`translate(0 ${26 + index * 52})`} data-pending={!reached(phase, from)}>
          <text>{name}</text>
          <text className="part-title" y={20} fontSize={15}>
            {reached(phase, from) ? fitText(value, TEXT_WIDTH, 15) : "…"}
          </text>
        </g>
      ))}
    </Frame>
  );
}

/** The network as boxes and arrows, with what each part did at one word and the gradient that it got from the batch. */
export function ModelDiagram(props: DiagramProps) {
  const { parts, gradientNorms, row, word, wordIndex, phase } = props;
  const placed = Object.entries(parts).map(([name, part]) => {
    const norm = gradientIn(part, gradientNorms);
    return { name, part, norm, absent: norm === undefined && part.parameters.length > 0 };
  });
  const present = placed.filter(({ absent }) => !absent);
  const boxes = {
    ...ENDS,
    ...Object.fromEntries(present.map(({ name, part }) => [name, boxAt(part.column, part.row)])),
  };
  const links = present.flatMap(({ name, part }) => [
    ...part.inputs.filter((input) => input in boxes).map((input) => [input, name]),
    ...(part.column === 5 ? [[name, OUTPUT]] : []),
  ]);
  const learns = (name: string) => parts[name]?.parameters.length > 0;
  const largestNorm = Math.max(...placed.map(({ norm = 0 }) => norm)) || 1;
  const decoderColumn = parts.decoder.column;
  return (
    <svg
      className="chart model-diagram"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      data-phase={phase}
      role="img"
      aria-label={`The model, with the gradient norm in each part: ${present
        .flatMap(({ part, norm }) => (norm === undefined ? [] : `${part.title} ${formatNorm(norm)}`))
        .join(", ")}`}
    >
      {REGIONS.map((name, index) => {
        const [from, to] = [0, decoderColumn, 6, 7].slice(index);
        return (
          <g key={name} transform={`translate(${1 + from * PITCH.x} 0)`}>
            <text className="region" y={13}>
              {name}
            </text>
            <path className="rule" d={`M0 21.5h${(to - from - 1) * PITCH.x + BOX.width}`} />
          </g>
        );
      })}
      {links.map(([from, to]) => (
        <g key={`${from} ${to}`} data-moves={phase === "predict" || (phase === "gradient" && learns(from))}>
          <Arrow from={boxes[from]} to={boxes[to]} backward={phase === "gradient" && learns(from)} />
        </g>
      ))}
      <Facts row={row} />
      {placed.map(({ name, part, norm, absent }) => {
        const share = norm === undefined || !reached(phase, "gradient") ? undefined : norm / largestNorm;
        return (
          <Frame
            key={name}
            box={boxAt(part.column, part.row)}
            data-part={name}
            data-absent={absent}
            data-type={part.type}
          >
            <text className="part-title" y={20}>
              {part.title}
            </text>
            <text y={37}>
              {absent ? "switched off" : fitText(part.says({ row, step: word.before, wordIndex }), TEXT_WIDTH + 8)}
            </text>
            {share !== undefined && (
              <>
                <rect className="track" y={48} width={88} height={8} rx={2} />
                <rect className="gradient-bar" y={48} width={88 * share} height={8} rx={2} />
                <text className="gradient-norm" x={TEXT_WIDTH} y={56} textAnchor="end">
                  {formatNorm(norm!)}
                </text>
              </>
            )}
          </Frame>
        );
      })}
      <Output {...props} />
    </svg>
  );
}
