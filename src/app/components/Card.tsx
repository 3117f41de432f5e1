import { useId, useRef, type ReactNode } from "react";
import { Caption } from "./Caption.tsx";
import { SvgButton } from "./ExportableChart.tsx";

interface CardProps {
  title: string;
  /** One line on how to read what the card shows. */
  caption?: ReactNode;
  /** TeX, one click behind the caption. */
  equation?: string;
  actions?: ReactNode;
  /** Adds a button that saves the card's charts and legends as SVG. */
  exportable?: boolean;
  className?: string;
  children: ReactNode;
}

export function Card({ title, caption, equation, actions, exportable, className = "", children }: CardProps) {
  const titleId = useId();
  const card = useRef<HTMLElement>(null);
  return (
    <section className={`card ${className}`} aria-labelledby={titleId} ref={card}>
      <div className="card-heading">
        <h2 id={titleId}>{title}</h2>
        {(actions || exportable) && (
          <div className="cluster">
            {actions}
            {exportable && <SvgButton name={title} within={card} />}
          </div>
        )}
        {caption && <Caption equation={equation}>{caption}</Caption>}
      </div>
      {children}
    </section>
  );
}
