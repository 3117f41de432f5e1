import { lazy, Suspense, useState } from "react";

const WikidataPanel = lazy(() => import("./WikidataPanel.tsx"));

/** Ask's way to Wikidata. Its code is loaded when it is opened. */
export function WikidataToggle() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <p className="hint">
        <button type="button" className="link" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Close Wikidata" : "Find facts and descriptions on Wikidata"}
        </button>
      </p>
      <Suspense>{open && <WikidataPanel />}</Suspense>
    </>
  );
}
