import type { ReactNode } from "react";

/** A row of headline figures, by label. */
export function Stats({ values }: { values: Record<string, ReactNode> }) {
  return (
    <dl className="stats">
      {Object.entries(values).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
