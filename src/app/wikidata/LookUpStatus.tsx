import type { ReactNode } from "react";
import { Notice } from "../components/Notice.tsx";
import { usePause } from "./client.ts";

/** A look-up's progress or failure, and otherwise its result. */
export function LookUpStatus({ busy, error, children }: { busy?: boolean; error?: string; children: ReactNode }) {
  const pause = usePause();
  if (error) return <Notice tone="error">{error}</Notice>;
  return (
    <p className="hint" aria-live="polite">
      {busy ? (pause ?? "Asking Wikidata…") : children}
    </p>
  );
}
