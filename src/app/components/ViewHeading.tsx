import type { ReactNode } from "react";

/** The top of a view: what it is for, in one line, and its own controls on the right. */
export function ViewHeading({ title, lead, children }: { title: string; lead: ReactNode; children?: ReactNode }) {
  return (
    <div className="view-heading">
      <div>
        <h1>{title}</h1>
        <p>{lead}</p>
      </div>
      {children}
    </div>
  );
}
