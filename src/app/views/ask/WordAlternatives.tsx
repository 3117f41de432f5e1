import type { TraceStep } from "../../../models/trace.ts";
import { Icon } from "../../components/Icon.tsx";
import { formatChance } from "../../format.ts";

interface WordAlternativesProps {
  step: TraceStep;
  onForce(token: string): void;
  onClose(): void;
}

const takeFocus = (group: HTMLElement | null) => group?.querySelector("button")?.focus({ preventScroll: true });

/** The likeliest outputs at one step. A click forces one. */
export function WordAlternatives({ step, onForce, onClose }: WordAlternativesProps) {
  return (
    <div
      className="cluster word-alternatives"
      ref={takeFocus}
      role="group"
      aria-label="Other words"
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      <span className="hint">Pick a word, and the rest is written again:</span>
      {step.alternatives.map(({ token, text, probability }) => (
        <button
          key={token}
          type="button"
          className="chip"
          aria-pressed={token === step.token}
          onClick={() => onForce(token)}
        >
          <bdi className="truncate">{text}</bdi> <small>{formatChance(probability)}</small>
        </button>
      ))}
      <button type="button" className="button quiet small" aria-label="Close the other words" onClick={onClose}>
        <Icon name="close" size={14} />
      </button>
    </div>
  );
}
