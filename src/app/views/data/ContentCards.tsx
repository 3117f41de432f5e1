import type { Count, DataSummary } from "../../../data/summary.ts";
import { BarList, type Bar } from "../../charts/BarList.tsx";
import { Card } from "../../components/Card.tsx";
import { formatCount, formatPercent, plural, shortRelation } from "../../format.ts";

const LISTED = 6;

function countBars(counts: Count[], labelOf: (text: string) => string): Bar[] {
  const most = Math.max(...counts.map(({ count }) => count));
  return counts
    .slice(0, LISTED)
    .map(({ text, count }) => ({ label: labelOf(text), title: text, share: count / most, value: formatCount(count) }));
}

function shareBars(shares: Record<string, number>): Bar[] {
  return Object.entries(shares).map(([label, share]) => ({ label, share, value: formatPercent(share) }));
}

export function ContentCards({
  summary: { relations, firstWords, coverage, overlap, hops },
}: {
  summary: DataSummary;
}) {
  const pathLengths = hops.map(({ hops, count }) => `${plural(hops, "hop")}: ${formatCount(count)}`).join(" · ");
  return (
    <div className="columns content-cards">
      <Card exportable title="Top relations" caption={pathLengths}>
        <div data-type="relation">
          <BarList bars={countBars(relations, shortRelation)} />
        </div>
      </Card>
      {firstWords.length > 0 && (
        <Card exportable title="First words" caption="How the questions most often begin.">
          <div data-type="interrogative">
            <BarList bars={countBars(firstWords, (word) => (word === "<subj>" ? "(the subject)" : word))} />
          </div>
        </Card>
      )}
      <Card exportable title="Knowledge" caption="What the rows say beyond the labels.">
        <div data-type="entity">
          <BarList
            bars={shareBars({
              "Subject’s description": coverage.subjectDescription,
              "Subject’s domain": coverage.subjectDomain,
              "Answer is known": coverage.answerKnown,
              "Answer’s description": coverage.answerDescription,
              "Answer’s domain": coverage.answerDomain,
            })}
          />
        </div>
      </Card>
      {overlap && (
        <Card exportable title="Test overlap" caption="Test rows that share this with training.">
          <BarList
            bars={shareBars({
              "Same path": overlap.paths,
              "Same subject": overlap.subjects,
              "Same relations": overlap.relations,
            })}
          />
        </Card>
      )}
    </div>
  );
}
