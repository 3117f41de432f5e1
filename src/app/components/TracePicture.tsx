import { useState, type PointerEvent, type ReactNode } from "react";
import type { Row } from "../../data/row.ts";
import type { TraceStep } from "../../models/trace.ts";
import { AttentionMap } from "../charts/AttentionMap.tsx";
import { CopyGates } from "../charts/CopyGates.tsx";
import { PathChart } from "../charts/PathChart.tsx";
import { layOutPath, type PathLayout } from "../charts/pathItems.ts";
import { layOutWords, type WordChartProps } from "../charts/wordColumns.ts";
import { WordHeads } from "../charts/WordHeads.tsx";
import { WordTypeBars } from "../charts/WordTypeBars.tsx";
import { formatChance } from "../format.ts";
import { Caption } from "./Caption.tsx";
import { EQUATIONS } from "./traceEquations.ts";
import { WordTypeLegend } from "./TypedWords.tsx";
import { useWidth } from "./useWidth.ts";
import "./tracePicture.css";

interface TracePictureProps {
  row: Row;
  steps: TraceStep[];
  /** Lays controls over the entities' descriptions and domains. */
  pathControls?(path: PathLayout): ReactNode;
  /** How many of the first words were forced. */
  forced?: number;
  /** The word that was clicked. */
  selected?: number;
  onSelect?(index: number): void;
  /** Goes right below the words. */
  children?: ReactNode;
}

function Picture(props: { title: string; caption: ReactNode; equation: string; children: ReactNode }) {
  return (
    <figure className="trace-picture">
      <figcaption className="trace-text">
        <Caption equation={props.equation}>
          <strong>{props.title}.</strong> {props.caption}
        </Caption>
      </figcaption>
      {props.children}
    </figure>
  );
}

const Absent = ({ children }: { children: string }) => <p className="hint trace-picture trace-text">{children}</p>;

/** A model's trace holds only the parts that the model has, so the first step tells which pictures there are. */
function Pictures({ row, first, ...chart }: WordChartProps & { row: Row; first: TraceStep }) {
  const isKtg = first.gate !== undefined;
  const gate = "how far it read entities (blue) over relations (gold)";
  return (
    <>
      {first.types ? (
        <Picture title="Word type" caption="Before each word, the model picks its kind." equation={EQUATIONS.types}>
          <WordTypeBars {...chart} />
          <div className="trace-text">
            <WordTypeLegend />
          </div>
        </Picture>
      ) : (
        <Absent>
          {isKtg
            ? "This model was trained without word types, so it picks no type and copies nothing."
            : "The joint model’s network has no word types and no gates."}
        </Absent>
      )}
      {isKtg && (
        <Picture
          title={first.types ? "Copy gates" : "Gate"}
          caption={first.types ? `How much of the word was copied, and ${gate}.` : `At each word, ${gate}.`}
          equation={first.types ? EQUATIONS.gates : EQUATIONS.entityGate}
        >
          <CopyGates {...chart} />
        </Picture>
      )}
      {first.entityAttention.length > 0 ? (
        <Picture
          title="Attention"
          caption={`Where it looked. ${
            isKtg
              ? "In each column the entities add up to 100%, and so do the relations."
              : "Each column adds up to 100%."
          }`}
          equation={isKtg ? EQUATIONS.attention : EQUATIONS.jointAttention}
        >
          <AttentionMap {...chart} row={row} />
        </Picture>
      ) : (
        <Absent>This variant has no attention: every word sees the same summary of the path.</Absent>
      )}
    </>
  );
}

function Trace({ available, ...props }: TracePictureProps & { available: number }) {
  const { row, steps, pathControls, forced, selected, onSelect, children } = props;
  const [pointed, setPointed] = useState<number>();
  const [focused, setFocused] = useState<number>();
  const width = Math.max(available, layOutPath(row, available).width);
  const chart = { layout: layOutWords(steps, width), active: pointed ?? focused ?? selected };
  const path = layOutPath(row, width);

  function followPointer(event: PointerEvent) {
    const pointer = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const index = chart.layout.columns.findIndex(({ x, width }) => pointer >= x - 2 && pointer <= x + width + 2);
    setPointed(index < 0 || event.pointerType !== "mouse" ? undefined : index);
  }
  const pointing = { onPointerMove: followPointer, onPointerLeave: () => setPointed(undefined) };

  return (
    <div style={{ minWidth: Math.max(chart.layout.width, path.width) }}>
      <div className="trace-layer">
        <PathChart {...chart} path={path} showsKnowledge={pathControls !== undefined} />
        {pathControls?.(path)}
      </div>
      <div className="trace-layer trace-words" role="group" aria-label="Words" {...pointing}>
        <WordHeads {...chart} forced={forced} />
        {chart.layout.columns.map(({ step, x, width }, index) => (
          <button
            key={index}
            type="button"
            style={{ left: x, width }}
            title={step.text}
            aria-label={`${step.text}: ${step.type} word, ${formatChance(step.probability)}`}
            aria-expanded={onSelect && index === selected}
            onClick={() => onSelect?.(index)}
            onFocus={() => {
              setPointed(undefined);
              setFocused(index);
            }}
            onBlur={() => setFocused(undefined)}
          />
        ))}
      </div>
      {children && <div className="trace-text">{children}</div>}
      <div {...pointing}>{steps.length > 0 && <Pictures {...chart} row={row} first={steps[0]} />}</div>
    </div>
  );
}

/** How a question was written: the path, then one column a word. Inside `<Card exportable>` it saves as one figure. */
export function TracePicture(props: TracePictureProps) {
  const [measure, available] = useWidth();
  // Its many texts are slow to lay out, so that is done once, when the width is known.
  return (
    <div className="trace scroll-x" ref={measure}>
      {available > 0 && <Trace {...props} available={available} />}
    </div>
  );
}
