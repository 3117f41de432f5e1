import type { ReactNode } from "react";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Notice } from "../../components/Notice.tsx";
import { TypedWords, WordTypeLegend } from "../../components/TypedWords.tsx";
import { formatCount } from "../../format.ts";
import { choosePath, force, useAsk } from "../../store/ask.ts";
import { useModels } from "../../store/models.ts";
import type { Answer, Answers } from "../../workers/askHost.ts";
import { questionTable } from "./questionTable.ts";
import { SelectorTable } from "./SelectorTable.tsx";

function PathChooser({ answers: { pathQuestions, pathCount, path } }: { answers: Answers }) {
  return (
    <div className="stack tight">
      <p className="hint">
        These lines do not all chain, so they make {formatCount(pathCount)} paths.
        {pathCount > pathQuestions.length &&
          ` The first ${pathQuestions.length} are asked; the Graph view and “ktg generate” take any number.`}
      </p>
      <div className="cluster" role="group" aria-label="Paths">
        {pathQuestions.map((question, index) => (
          <button
            key={index}
            type="button"
            className="chip truncate"
            aria-pressed={index === path}
            onClick={() => choosePath(index)}
          >
            {question}
          </button>
        ))}
      </div>
    </div>
  );
}

function Details({ answers: { row }, shown }: { answers: Answers; shown: Answer }) {
  const { question, unchanged, alternatives } = shown;
  const details = {
    Answer: [row.entities.at(-1)!.label],
    "In the data": row.question ? [row.question] : [],
    "Before changes": unchanged ? [unchanged === question ? "The same question." : unchanged] : [],
    Alternatives: alternatives,
  };
  return (
    <dl className="question-details">
      {Object.entries(details).flatMap(([term, texts]) =>
        texts.length === 0
          ? []
          : [<dt key={term}>{term}</dt>, ...texts.map((text, i) => <dd key={term + i}>{text}</dd>)],
      )}
    </dl>
  );
}

function Side({ side, placeholder }: { side: number; placeholder: string }) {
  const { answers, error, forced } = useAsk();
  const shown = answers?.sides[side];
  const current = error ? undefined : shown;
  // The trace is of the network's question, which the selector may have passed over.
  const words = current?.selection?.winner === "template" ? [] : (current?.trace ?? []);
  const forcedCount = forced[side]?.length ?? 0;
  return (
    <div className="stack question-side">
      <div>
        {answers?.sides.length === 2 && <h3 className="hint truncate">{answers.modelNames[side]}</h3>}
        <div className="question">
          <p role="status" aria-label={side === 0 ? "Question" : "Comparison"}>
            {current && <TypedWords question={current.question} words={words} />}
          </p>
          {!current && <p className="question-placeholder">{placeholder}</p>}
        </div>
      </div>
      {forcedCount > 0 && (
        <p className="hint">
          You fixed the first {forcedCount === 1 ? "word" : `${forcedCount} words`}.{" "}
          <button type="button" className="link" onClick={() => force(side, [])}>
            Let the model choose
          </button>
        </p>
      )}
      {current?.leaksAnswer && (
        <Notice tone="warning">This question spells out the answer, or an entity on the way to it.</Notice>
      )}
      {answers && shown && (
        <div className="stack tight" inert={Boolean(error)}>
          {shown.selection && <SelectorTable selection={shown.selection} />}
          <Details answers={answers} shown={shown} />
        </div>
      )}
    </div>
  );
}

export function QuestionCard({ hasModel, children }: { hasModel: boolean; children: ReactNode }) {
  const { input, answers, error } = useAsk();
  const modelFailed = useModels((state) => !hasModel && Boolean(state.error));
  let placeholder = "Loading the model…";
  if (!input.text.trim()) placeholder = "Type a triple, or pick an example.";
  if (error) placeholder = "No question yet.";
  if (modelFailed) placeholder = "Open a model, or train one.";
  return (
    <div className="card question-card">
      <div className="card-heading">
        <h2>Question</h2>
        <div className="cluster" inert={Boolean(error)}>
          <WordTypeLegend />
          {answers && <CsvButton name="Questions" rows={() => questionTable(answers)} />}
        </div>
      </div>
      <div className="columns question-sides">
        <Side side={0} placeholder={placeholder} />
        {answers?.sides.length === 2 && <Side side={1} placeholder={placeholder} />}
      </div>
      {answers && answers.pathCount > 1 && (
        <div inert={Boolean(error)}>
          <PathChooser answers={answers} />
        </div>
      )}
      {children}
    </div>
  );
}
