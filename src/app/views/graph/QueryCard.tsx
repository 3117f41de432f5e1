import type { CentrePicture, ChosenQuestion } from "../../../lab/graphExplorer.ts";
import { Notice } from "../../components/Notice.tsx";
import { TypedWords } from "../../components/TypedWords.tsx";
import { plural } from "../../format.ts";
import { EntityChips } from "./EntityChips.tsx";
import { chooseEdges, suggestQuestion, useGraph } from "./graphStore.ts";

function Answers({ question: { answer, others, otherCount, givesAway } }: { question: ChosenQuestion }) {
  return (
    <>
      <p className="query-answer" role="status" aria-label="Answer">
        <strong className="truncate">{answer.name}</strong>{" "}
        <span className="badge" data-unique={otherCount === 0}>
          {otherCount === 0 ? "unique in this graph" : plural(otherCount, "other answer")}
        </span>
      </p>
      {otherCount > 0 && <EntityChips label="Other answers" nodes={others} total={otherCount} />}
      {givesAway && <Notice tone="warning">This question spells out its own answer.</Notice>}
    </>
  );
}

export function QueryCard({ picture }: { picture: CentrePicture }) {
  const { question, chosen } = useGraph();
  const hasEdges = picture.edges.length > 0;
  return (
    <div className="card query-card">
      <div className="card-heading">
        <h2>Question</h2>
        <div className="cluster">
          <button type="button" className="button quiet" disabled={chosen.length === 0} onClick={() => chooseEdges([])}>
            Clear
          </button>
          <button type="button" className="button" disabled={!hasEdges} onClick={suggestQuestion}>
            Suggest another
          </button>
        </div>
      </div>
      <div className="query-question">
        <p role="status" aria-label="Question">
          {question && <TypedWords question={question.question} words={question.phrases} />}
        </p>
        {!question && (
          <p className="hint">{hasEdges ? "Click an edge of the centre graph." : "No fact describes this entity."}</p>
        )}
      </div>
      {question && <Answers question={question} />}
    </div>
  );
}
