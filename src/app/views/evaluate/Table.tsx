import type { ReactNode } from "react";

interface TableProps {
  label: string;
  /** The first column holds names, and the others figures. A pair is a heading with a line under it. */
  headings: (string | [heading: string, hint: string])[];
  children: ReactNode;
}

export function Table({ label, headings, children }: TableProps) {
  return (
    <div className="scroll-x figures" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => {
              const [text, hint] = [heading].flat();
              return (
                <th key={column} scope="col">
                  {text} {hint && <small>{hint}</small>}
                </th>
              );
            })}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </div>
  );
}
