import { useRef, useState } from "react";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { TracePicture } from "../../components/TracePicture.tsx";
import { force, useAsk } from "../../store/ask.ts";
import type { Answers, AskInput } from "../../workers/askHost.ts";
import { KnowledgeFields } from "./KnowledgeFields.tsx";
import { traceTable } from "./traceTable.ts";
import { WordAlternatives } from "./WordAlternatives.tsx";

export function TraceCard({ title, answers, side }: { title: string; answers: Answers; side: number }) {
  const { trace: steps = [], forcedWords, selection } = answers.sides[side];
  const [clicked, setClicked] = useState<{ index: number; input: AskInput }>();
  const opener = useRef<HTMLElement>(null);
  // A click is on a word of one input's question, so a new input closes the other words.
  const isCurrent = useAsk(({ input }) => input === clicked?.input);
  const selected = clicked && isCurrent && clicked.index < steps.length ? clicked.index : undefined;

  function select(index: number) {
    opener.current = document.activeElement as HTMLElement;
    setClicked(index === selected ? undefined : { index, input: useAsk.getState().input });
  }

  function close() {
    setClicked(undefined);
    opener.current?.focus();
  }

  return (
    <Card
      title={title}
      caption={`${selection ? "The network’s candidate, one" : "One"} column a word. Point at a word to see what it looked at; click it to try another.`}
      actions={<CsvButton name={title} rows={() => traceTable(answers.seen, steps)} />}
      exportable
    >
      <TracePicture
        row={answers.seen}
        steps={steps}
        forced={forcedWords}
        selected={selected}
        onSelect={select}
        pathControls={(path) => <KnowledgeFields row={answers.row} path={path} />}
      >
        {selected !== undefined && (
          <WordAlternatives
            key={selected}
            step={steps[selected]}
            onForce={(token) => force(side, [...steps.slice(0, selected).map((step) => step.token), token])}
            onClose={close}
          />
        )}
      </TracePicture>
    </Card>
  );
}
