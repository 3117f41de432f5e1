import { lazy, Suspense, useState, type ReactNode } from "react";

const Equation = lazy(() => import("./Equation.tsx"));

/** How to read a picture, with its equation (TeX) one click away. */
export function Caption({ equation, children }: { equation?: string; children: ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <div className="caption">
      {children}{" "}
      {equation && (
        <button type="button" className="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide equation" : "Equation"}
        </button>
      )}
      <Suspense>{equation && open && <Equation tex={equation} />}</Suspense>
    </div>
  );
}
