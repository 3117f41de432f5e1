import type { KeyboardEvent } from "react";
import type { TraceStep } from "../../../../models/trace.ts";
import type { WordType } from "../../../../text/goldTypes.ts";
import type { WordDetail } from "../../../../train/inspection.ts";
import { fitText, textWidth } from "../../../charts/fitText.ts";
import { largest } from "./parts.ts";
import { reached, type Phase } from "./phases.ts";

interface WordLossesProps {
  words: WordDetail[];
  /** The weight of the type loss. */
  alpha: number;
  phase: Phase;
  available: number;
  selected: number;
  onSelect(index: number): void;
}

const LABELS_WIDTH = 118;
const COLUMN = { least: 84, most: 170, gap: 6 };
const CHIP_HEIGHT = 28;
const BAR_HEIGHT = 44;
const Y = { gold: 6, predicted: 42, loss: 136, probability: 160, after: 174 };
const HEIGHT = Y.after + CHIP_HEIGHT + 8;

/** The type that the model chose before it chose a word. */
export function predictedType({ head, types }: TraceStep): WordType | undefined {
  if (head && largest(head.map(({ probability }) => probability)) < head.length - 1) return "interrogative";
  return types && (Object.keys(types)[largest(Object.values(types))] as WordType);
}

/** Small probabilities keep a digit, since one update moves them little. */
const inPercent = (value: number): string => `${(100 * value).toFixed(value < 0.01 ? 2 : 1)}`;

function Chip({ text, type, y, width }: { text: string; type?: WordType; y: number; width: number }) {
  return (
    <g data-type={type ?? "ordinary"} transform={`translate(0 ${y})`}>
      <rect className="word-chip" width={width} height={CHIP_HEIGHT} rx={6} />
      <text className="strong" x={width / 2} y={CHIP_HEIGHT / 2} dy="0.35em" textAnchor="middle" fontSize={13}>
        {fitText(text, width - 8, 13)}
      </text>
    </g>
  );
}

const Prediction = ({ step, ...place }: { step: TraceStep; y: number; width: number }) => (
  <Chip text={step.alternatives[0].text} type={predictedType(step)} {...place} />
);

function widthsOf(words: WordDetail[], available: number): number[] {
  const needed = words.map(({ text }) => Math.min(COLUMN.most, Math.max(COLUMN.least, textWidth(text, 13) + 16)));
  const spare = available - LABELS_WIDTH - needed.reduce((sum, width) => sum + width + COLUMN.gap, 0);
  return needed.map((width) => width + Math.min(40, Math.max(0, Math.floor(spare / words.length))));
}

const leftEdge = (widths: number[], index: number): number =>
  widths.slice(0, index).reduce((x, width) => x + width + COLUMN.gap, LABELS_WIDTH);

/** How many columns fit in the width, and at least one. */
export function wordsInView(words: WordDetail[], available: number): number {
  const widths = widthsOf(words, available);
  return widths.filter((width, index) => index === 0 || leftEdge(widths, index) + width <= available).length;
}

/** One column for each gold word: what was predicted there, its loss, and what the update changed. */
export function WordLosses({ words, alpha, phase, available, selected, onSelect }: WordLossesProps) {
  const widths = widthsOf(words, available);
  const scale = BAR_HEIGHT / Math.max(1, ...words.map(({ loss, typeLoss }) => loss + alpha * typeLoss));
  const [measured, updated] = [reached(phase, "loss"), reached(phase, "update")];
  const labels: [string, number, boolean][] = [
    ["Gold word", Y.gold + 18, true],
    ["Predicted", Y.predicted + 18, true],
    ["Loss", Y.loss - 4, measured],
    ["Chance of gold, %", Y.probability, true],
    ["Predicted after", Y.after + 18, updated],
  ];
  const press = (index: number) => (event: KeyboardEvent) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onSelect(index);
  };
  return (
    <svg
      className="chart word-losses"
      width={leftEdge(widths, words.length)}
      height={HEIGHT}
      role="group"
      aria-label="Gold words"
    >
      {labels.map(([label, y, shown]) => (
        <text key={label} y={y} data-pending={!shown} fontSize={13}>
          {label}
        </text>
      ))}
      {words.map(({ text, goldType, loss, typeLoss, before, after }, index) => {
        const width = widths[index];
        const [wordBar, typeBar] = [loss * scale, alpha * typeLoss * scale].map((height) => Math.max(0, height));
        const bar = { x: width / 2 - 18, width: 36 };
        return (
          <g
            key={index}
            className="word-column"
            transform={`translate(${leftEdge(widths, index)} 0)`}
            onClick={() => onSelect(index)}
            onKeyDown={press(index)}
          >
            <rect
              className="word-frame"
              x={-3}
              y={2}
              width={width + 6}
              height={HEIGHT - 6}
              rx={8}
              role="button"
              tabIndex={0}
              aria-pressed={index === selected}
              aria-label={`${text}: predicted ${before.alternatives[0].text}, loss ${(loss + alpha * typeLoss).toFixed(2)}`}
            />
            <Chip text={text} type={goldType} y={Y.gold} width={width} />
            <Prediction step={before} y={Y.predicted} width={width} />
            {measured && (
              <>
                <rect className="loss-bar" {...bar} y={Y.loss - wordBar} height={wordBar} />
                <rect className="type-loss-bar" {...bar} y={Y.loss - wordBar - typeBar} height={typeBar} />
                <text className="strong word-loss" x={width / 2} y={Y.loss - wordBar - typeBar - 5} textAnchor="middle">
                  {(loss + alpha * typeLoss).toFixed(2)}
                </text>
              </>
            )}
            <path className="rule" d={`M0 ${Y.loss + 0.5}h${width}`} />
            <text x={width / 2} y={Y.probability} textAnchor="middle">
              {inPercent(before.probability)}
              {updated && (
                <tspan className="change" data-rose={after.probability >= before.probability}>
                  {after.probability >= before.probability ? " ▲ " : " ▼ "}
                  {inPercent(after.probability)}
                </tspan>
              )}
            </text>
            {updated && <Prediction step={after} y={Y.after} width={width} />}
          </g>
        );
      })}
    </svg>
  );
}
