import { useState } from "react";
import { drawnMatch } from "../../../../lab/treeMatches.ts";
import type { Attempt, Critique, RowDetail } from "../../../../train/inspection.ts";
import { TreeMatchChart, type Highlight } from "../../../charts/TreeMatchChart.tsx";
import { Caption } from "../../../components/Caption.tsx";
import { ExportableChart } from "../../../components/ExportableChart.tsx";
import { useWidth } from "../../../components/useWidth.ts";
import { formatScore } from "../../../format.ts";

const EQUATION = String.raw`L_\text{reward} = -\,(r(y^s) - r(\hat y)) \sum_t \log P_t(y^s_t)`;

function AttemptView(props: { title: string; attempt: Attempt; subject: string; rewardName: string }) {
  const { title, attempt, subject, rewardName } = props;
  const [frame, width] = useWidth();
  const [highlight, setHighlight] = useState<Highlight>({});
  return (
    <section className="attempt" aria-label={title}>
      <p className="hint">
        {title} · {rewardName} <b>{formatScore(attempt.reward)}</b>
      </p>
      <p className="attempt-question">{attempt.question}</p>
      {attempt.match && (
        <ExportableChart name={`${title}, matched with the gold one`}>
          <div className="scroll-x" ref={frame} role="group" aria-label={`Tree match: ${title}`} tabIndex={0}>
            <TreeMatchChart
              comparison={drawnMatch(attempt.match, subject)}
              available={width}
              highlight={highlight}
              onHighlight={setHighlight}
            />
          </div>
        </ExportableChart>
      )}
    </section>
  );
}

function verdictOn({ advantage }: Critique): string {
  if (advantage === 0) return "Both earn the same, so the reward teaches nothing on this row.";
  return advantage > 0
    ? "The sample beat the greedy question, so the update makes its words likelier."
    : "The sample did worse than the greedy question, so the update makes its words less likely.";
}

/** A row's two questions in a self-critical update, each matched against the gold one. */
export function CritiquePanel({ detail, rewardName }: { detail: RowDetail; rewardName: string }) {
  const critique = detail.selfCritical!;
  const { greedy, sampled, advantage } = critique;
  const shared = { subject: detail.row.entities[0].label, rewardName };
  return (
    <div className="stack tight critique">
      <h3>
        Advantage: {formatScore(sampled.reward)} − {formatScore(greedy.reward)} ={" "}
        <span className="change" data-rose={advantage >= 0}>
          {advantage > 0 && "+"}
          {formatScore(advantage)}
        </span>
      </h3>
      <Caption equation={EQUATION}>
        {verdictOn(critique)}
        {greedy.match && " Each tree faces the gold question’s, and a link is as thick as what it adds to the reward."}
      </Caption>
      <div className="columns">
        <AttemptView title="Greedy question" attempt={greedy} {...shared} />
        <AttemptView title="Sampled question" attempt={sampled} {...shared} />
      </div>
    </div>
  );
}
