import { scaleLinear } from "d3";

const HEIGHT = 44;
const WIDEST_BAR = 28;

interface BatchStripProps {
  /** One for each row of the batch. */
  values: number[];
  label: string;
  width: number;
  selected: number;
  onSelect(index: number): void;
}

/** The batch as one bar a row. */
export function BatchStrip({ values, label, width, selected, onSelect }: BatchStripProps) {
  const y = scaleLinear([Math.min(0, ...values), Math.max(1e-6, ...values)], [HEIGHT - 2, 2]);
  const pitch = Math.min(WIDEST_BAR, width / values.length);
  return (
    <svg className="chart batch-strip" width={width} height={HEIGHT} role="img" aria-label={label}>
      {values.map((value, index) => (
        <g key={index} data-selected={index === selected} onClick={() => onSelect(index)}>
          <rect className="batch-slot" x={index * pitch} width={pitch} height={HEIGHT} rx={3} />
          <rect
            className="batch-bar"
            x={(index + 0.15) * pitch}
            y={Math.min(y(value), y(0) - 1)}
            width={0.7 * pitch}
            height={Math.max(1, Math.abs(y(value) - y(0)))}
          />
        </g>
      ))}
    </svg>
  );
}
