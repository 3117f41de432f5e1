import { useEffect, useState } from "react";
import type { Highlight } from "../../charts/TreeMatchChart.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { compare, useGrammar } from "../../store/grammar.ts";
import { MatchesCard } from "./MatchesCard.tsx";
import { QuestionsCard } from "./QuestionsCard.tsx";
import { ScoresCard } from "./ScoresCard.tsx";
import { TreesCard } from "./TreesCard.tsx";
import "./grammar.css";

export default function GrammarView() {
  const { pair, decays, comparison, error } = useGrammar();
  const [highlight, setHighlight] = useState<Highlight>({});

  useEffect(() => void compare(pair, decays), [pair, decays]);

  return (
    <div className="stack">
      <ViewHeading
        title="Grammar"
        lead="Compare two questions by their dependency parse trees. Their similarity, DPTS, is a reward of the self-critical stage."
      />
      <div className="grammar-inputs">
        <QuestionsCard />
        <ScoresCard />
      </div>
      {comparison ? (
        <div className="stack grammar-result" inert={Boolean(error)}>
          <TreesCard comparison={comparison} highlight={highlight} onHighlight={setHighlight} />
          <MatchesCard comparison={comparison} highlight={highlight} onHighlight={setHighlight} />
        </div>
      ) : (
        !error && (
          <p className="card empty" role="status">
            Loading the parser and the word vectors (5 MB)…
          </p>
        )
      )}
    </div>
  );
}
