import type { ReactNode } from "react";
import type { WordChartProps } from "./wordColumns.ts";

interface FrameProps extends WordChartProps {
  height: number;
  label: string;
  /** Stands above the picture in an exported file, in place of its caption. */
  heading?: string;
  children: ReactNode;
}

/** The frame of a picture with one column a word. It outlines the active word's column. */
export function WordChart({ layout, active, height, label, heading, children }: FrameProps) {
  const column = active === undefined ? undefined : layout.columns[active];
  return (
    <svg className="chart" width={layout.width} height={height} role="img" aria-label={label} data-heading={heading}>
      {children}
      {column && (
        <rect className="active-column" x={column.x - 2} y={-2} width={column.width + 4} height={height + 4} rx={5} />
      )}
    </svg>
  );
}
