import { useRef, useState } from "react";
import type { StepEvent } from "../../../../train/events.ts";
import type { RowDetail, UpdateDetail } from "../../../../train/inspection.ts";
import { Card } from "../../../components/Card.tsx";
import { CsvButton } from "../../../components/CsvButton.tsx";
import { SvgButton } from "../../../components/ExportableChart.tsx";
import { Select } from "../../../components/fields.tsx";
import { WordTypeLegend } from "../../../components/TypedWords.tsx";
import { useWidth } from "../../../components/useWidth.ts";
import { formatCount } from "../../../format.ts";
import type { RunRecord } from "../../../runs/runRecord.ts";
import { REWARD_TEXTS } from "../runTexts.ts";
import { BatchStrip } from "./BatchStrip.tsx";
import { CritiquePanel } from "./CritiquePanel.tsx";
import { ModelDiagram } from "./ModelDiagram.tsx";
import { largest, PARTS } from "./parts.ts";
import { narration, PHASE_TITLES, PHASES, type Phase } from "./phases.ts";
import { predictedType, WordLosses, wordsInView } from "./WordLosses.tsx";
import "./update.css";

function tableOf({ rows }: UpdateDetail) {
  const lines = rows.flatMap(({ words }, index) =>
    words.map(({ text, goldType, loss, typeLoss, before, after }) => [
      ...[index + 1, text, goldType, before.alternatives[0].text, predictedType(before)],
      ...[loss, typeLoss, before.probability, after.probability],
    ]),
  );
  const words = ["row", "gold word", "gold type", "predicted word", "predicted type"];
  return [[...words, "word loss", "type loss", "probability before", "probability after"], ...lines];
}

function PhaseButtons({ phase, onChoose }: { phase: Phase; onChoose(phase: Phase): void }) {
  return (
    <div className="phases" role="group" aria-label="Phases of the update">
      {PHASES.map((option, index) => (
        <button
          key={option}
          type="button"
          className="chip"
          aria-pressed={option === phase}
          onClick={() => onChoose(option)}
        >
          <b>{index + 1}</b> {PHASE_TITLES[option]}
        </button>
      ))}
    </div>
  );
}

/** One real update, opened up. The phase stays from one update to the next, and the row and word start afresh. */
export default function UpdateCard({ update, run: { settings } }: { update: StepEvent; run: RunRecord }) {
  const [phase, setPhase] = useState<Phase>("update");
  const [choice, setChoice] = useState<{ step: number; row: number; word?: number }>();
  const [measureWords, wordsWidth] = useWidth();
  const [measureStrip, stripWidth] = useWidth();
  const figure = useRef<HTMLDivElement>(null);
  const { step } = update;
  const { alpha, reward, system } = settings;
  const detail = update.detail!;

  const lossesOf = ({ words }: RowDetail) => words.map(({ loss, typeLoss }) => loss + alpha * typeLoss);
  const bars = detail.rows.map((row) => row.selfCritical?.advantage ?? lossesOf(row).reduce((a, b) => a + b, 0));
  const chosen = choice?.step === step ? choice : undefined;
  const rowIndex = chosen?.row ?? (reward ? largest(bars) : 0);
  const row = detail.rows[rowIndex];
  // At first, the costliest of the words that need no scrolling.
  const wordIndex = chosen?.word ?? largest(lossesOf(row).slice(0, wordsInView(row.words, wordsWidth)));
  const chooseRow = (index: number) => setChoice({ step, row: index });

  const title = `Inside update ${formatCount(step)}`;
  const barName = reward ? "advantage" : "loss";
  const actions = (
    <>
      <CsvButton name={title} rows={() => tableOf(detail)} />
      <SvgButton name={title} within={figure} />
    </>
  );
  return (
    <Card title={title} actions={actions} className="update-card">
      <div className="update-story">
        <PhaseButtons phase={phase} onChoose={setPhase} />
        <p aria-live="polite">{narration(phase, update, settings)}</p>
      </div>
      <div className="stack tight" ref={figure}>
        <div className="scroll-x" role="group" aria-label="The model" tabIndex={0}>
          <ModelDiagram
            parts={PARTS[system]}
            gradientNorms={detail.gradientNorms}
            row={row.row}
            word={row.words[wordIndex]}
            wordIndex={wordIndex}
            phase={phase}
          />
        </div>
        <div className="scroll-x update-words" ref={measureWords}>
          <WordLosses
            words={row.words}
            alpha={alpha}
            phase={phase}
            available={wordsWidth}
            selected={wordIndex}
            onSelect={(word) => setChoice({ step, row: rowIndex, word })}
          />
        </div>
        <div className="update-key">
          <p className="hint">
            Pick a word to follow it through the diagram. Losses include dropout; chances do not.
            {update.typeLoss > 0 && " A prediction has the colour of the type that the model expected."}
          </p>
          {update.typeLoss > 0 && (
            <>
              <WordTypeLegend />
              <ul className="legend plain-list">
                <li data-loss="word">word loss</li>
                <li data-loss="type">{alpha} × type loss</li>
              </ul>
            </>
          )}
        </div>
      </div>
      <div className="batch">
        <Select
          label="Row of the batch"
          value={String(rowIndex)}
          options={detail.rows.map(({ row }, index) => [String(index), `${index + 1}. ${row.question}`])}
          onChange={(index) => chooseRow(Number(index))}
        />
        <div ref={measureStrip}>
          <p className="hint">Each row’s {barName}</p>
          <BatchStrip
            values={bars}
            label={`The ${barName} of each row of the batch`}
            width={stripWidth}
            selected={rowIndex}
            onSelect={chooseRow}
          />
        </div>
      </div>
      {reward && <CritiquePanel key={`${step} ${rowIndex}`} detail={row} rewardName={REWARD_TEXTS[reward].name} />}
    </Card>
  );
}
