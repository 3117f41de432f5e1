import { memo, useDeferredValue, useState } from "react";
import type { Row } from "../../../data/row.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { ExportableChart } from "../../components/ExportableChart.tsx";
import { PathText } from "../../components/PathText.tsx";
import { TracePicture } from "../../components/TracePicture.tsx";
import { TypedWords, WordTypeLegend } from "../../components/TypedWords.tsx";
import { formatCount, plural } from "../../format.ts";
import type { Snapshot } from "../../runs/snapshots.ts";
import { useTraining } from "../../store/training.ts";

const TITLE = "Watch it learn";

function tableOf(rows: Row[], snapshots: Snapshot[]) {
  const lines = snapshots.flatMap(({ step, epoch, written }) =>
    rows.map((row, index) => [step, epoch, row.entities[0].label, written[index].question, row.question]),
  );
  return [["update", "epoch", "subject", "question", "gold"], ...lines];
}

function Slider({ snapshots, index, onMove }: { snapshots: Snapshot[]; index: number; onMove(index: number): void }) {
  const { step, epoch } = snapshots[index];
  const text = step === 0 ? "Before training" : `After ${plural(step, "update")}, epoch ${epoch.toFixed(1)}`;
  return (
    <div className="time-slider">
      <input
        type="range"
        aria-label="Point in training"
        aria-valuetext={text}
        max={snapshots.length - 1}
        value={index}
        disabled={snapshots.length === 1}
        onChange={(event) => onMove(event.target.valueAsNumber)}
      />
      <span>{text}</span>
    </div>
  );
}

const RowPictures = memo(function RowPictures(props: { rows: Row[]; place: number; snapshot: Snapshot }) {
  const { rows, place, snapshot } = props;
  return (
    <ExportableChart name={`Row ${place + 1} at update ${formatCount(snapshot.step)}`}>
      <TracePicture row={rows[place]} steps={snapshot.written[place].trace ?? []} />
    </ExportableChart>
  );
});

// Reports come more often than snapshots.
const Timeline = memo(function Timeline({ rows, snapshots }: { rows: Row[]; snapshots: Snapshot[] }) {
  /** Absent while the slider follows the newest snapshot. */
  const [heldStep, setHeldStep] = useState<number>();
  const [opened, setOpened] = useState<number>();
  const index = snapshots.findLastIndex(({ step }) => step <= (heldStep ?? Infinity));
  const { written } = snapshots[index];
  // The pictures are the costliest thing on the page, so they are drawn in slices and hold up no input.
  const pictured = { place: useDeferredValue(opened), snapshot: useDeferredValue(snapshots[index]) };
  const move = (to: number) => setHeldStep(to === snapshots.length - 1 ? undefined : snapshots[to].step);
  return (
    <>
      <Slider snapshots={snapshots} index={index} onMove={move} />
      <ul className="plain-list pinned-rows">
        {rows.map((row, place) => (
          <li key={place}>
            <p className="hint pinned-path">
              <PathText row={row} />
            </p>
            <p className="truncate pinned-question" title={written[place].question}>
              <TypedWords question={written[place].question} words={written[place].trace ?? []} />
            </p>
            <p className="truncate hint pinned-gold">{row.question && `Gold: ${row.question}`}</p>
            <button
              type="button"
              className="chip"
              aria-label={`Pictures of row ${place + 1}`}
              aria-pressed={place === opened}
              onClick={() => setOpened(place === opened ? undefined : place)}
            >
              Pictures
            </button>
          </li>
        ))}
      </ul>
      {pictured.place !== undefined && <RowPictures rows={rows} place={pictured.place} snapshot={pictured.snapshot} />}
    </>
  );
});

export function PinnedRows() {
  const id = useTraining(({ run }) => run?.id);
  const rows = useTraining(({ run }) => run?.pinnedRows);
  const snapshots = useTraining(({ run }) => run?.snapshots);
  if (!rows || !snapshots?.length) {
    return (
      <Card title={TITLE} caption="What the model writes for a few rows, as it learns.">
        <p className="empty">Press Train to see its questions take shape, or Step to open up one update.</p>
      </Card>
    );
  }
  const actions = (
    <>
      <WordTypeLegend />
      <CsvButton name={TITLE} rows={() => tableOf(rows, snapshots)} />
    </>
  );
  return (
    <Card title={TITLE} caption="What the model writes for a few rows. Drag back to see it earlier." actions={actions}>
      <Timeline key={id} rows={rows} snapshots={snapshots} />
    </Card>
  );
}
