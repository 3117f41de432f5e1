import { memo, useDeferredValue, useEffect } from "react";
import { useShallow } from "zustand/react/shallow";
import { ModelError } from "../../components/ModelControls.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { answer, useAsk, type NamedAnswers } from "../../store/ask.ts";
import { findModel, useModels } from "../../store/models.ts";
import { openTour } from "../../tour/tourState.ts";
import { BeamCard } from "./BeamCard.tsx";
import { ModelPicker } from "./ModelPicker.tsx";
import { QuestionCard } from "./QuestionCard.tsx";
import { Switches } from "./Switches.tsx";
import { TraceCard } from "./TraceCard.tsx";
import { TriplesCard } from "./TriplesCard.tsx";
import "./askLink.ts";
import "./ask.css";

const Pictures = memo(function Pictures({ answers }: { answers: NamedAnswers }) {
  const titleFor = (title: string, side: number) =>
    answers.sides.length === 2 ? `${title}: ${answers.modelNames[side]}` : title;
  return answers.sides.map(({ beamTree }, side) => (
    <div key={side} className="stack">
      <TraceCard title={titleFor("How it was written", side)} answers={answers} side={side} />
      <BeamCard title={titleFor("Beam search", side)} nodes={beamTree} />
    </div>
  ));
});

export function AskView() {
  const { input, path, hidden, describe, forced, beamTree, compared, answers, error } = useAsk();
  // The question must follow each keystroke, so it does not wait for its pictures.
  const pictured = useDeferredValue(answers);
  const entries = useModels(
    useShallow((state) => [...new Set([state.asked, compared])].flatMap((name) => findModel(name, state) ?? [])),
  );

  useEffect(() => {
    if (entries.length > 0) void answer({ input, path, hidden, describe, forced, beamTree }, entries);
  }, [input, path, hidden, describe, forced, beamTree, entries]);

  return (
    <div className="stack">
      <ViewHeading
        title="Ask"
        lead={
          <>
            Type facts as triples. The model writes the question that the last entity answers.{" "}
            <button type="button" className="link" onClick={openTour}>
              Take the five-minute tour
            </button>
          </>
        }
      >
        <ModelPicker />
      </ViewHeading>
      <ModelError />
      <div className="ask-top">
        <TriplesCard />
        <QuestionCard hasModel={entries.length > 0}>
          <Switches models={entries.map(({ model }) => model)} />
        </QuestionCard>
      </div>
      <div className="columns ask-sides" inert={Boolean(error)}>
        {pictured ? (
          <Pictures answers={pictured} />
        ) : (
          <p className="empty outline">Pictures of how the question was written appear here.</p>
        )}
      </div>
    </div>
  );
}
