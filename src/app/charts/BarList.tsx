import type { KeyboardEvent } from "react";
import { useWidth } from "../components/useWidth.ts";
import { fitText, textWidth } from "./fitText.ts";

export interface Bar {
  label: string;
  /** The label in full. */
  title?: string;
  /** The bar's length, in 0..1. */
  share: number;
  value: string;
  /** Makes the bar a button. */
  onPick?(): void;
}

const ROW = 28;
const BAR = 24;
const FONT_SIZE = 13;

function asButton(label: string, onPick: () => void) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPick();
  }
  return { role: "button", tabIndex: 0, "aria-label": label, onClick: onPick, onKeyDown };
}

interface BarListProps {
  bars: Bar[];
  /** It also heads the chart in an exported file. */
  name?: string;
}

export function BarChart({ bars, name, width }: BarListProps & { width: number }) {
  const height = Math.max(0, bars.length * ROW - (ROW - BAR));
  return (
    <svg className="chart bar-chart" width={width} height={height} role="list" aria-label={name} data-heading={name}>
      {bars.map(({ label, title = label, share, value, onPick }, index) => (
        <g key={index} role="listitem" transform={`translate(0 ${index * ROW})`}>
          <title>{title}</title>
          <rect className="track" width={width} height={BAR} rx={5} />
          <rect className="bar" width={width * share} height={BAR} rx={5} />
          <text x={8} y={BAR / 2} dy="0.35em">
            {fitText(label, width - 26 - textWidth(value, FONT_SIZE), FONT_SIZE)}
          </text>
          <text x={width - 8} y={BAR / 2} dy="0.35em" textAnchor="end">
            {value}
          </text>
          {onPick && <rect width={width} height={BAR} rx={5} {...asButton(title, onPick)} />}
        </g>
      ))}
    </svg>
  );
}

/** Labelled bars that fill the width they are given. */
export function BarList(props: BarListProps) {
  const [measure, width] = useWidth();
  return (
    <div ref={measure}>
      <BarChart {...props} width={width} />
    </div>
  );
}
