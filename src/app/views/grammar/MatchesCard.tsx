import { useState } from "react";
import type { Match } from "../../../grammar/attribution.ts";
import type { ComparedToken } from "../../../lab/grammar.ts";
import { isHighlighted, matchKind } from "../../charts/TreeMatchChart.tsx";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { formatScore, plural } from "../../format.ts";
import { RELATION_NAMES } from "./relationNames.ts";
import type { ComparisonProps } from "./TreesCard.tsx";

const TITLE = "Where the points come from";
const FIRST_ROWS = 10;
const NUMBER_HEADINGS = ["Points", "From role", "From tag", "From word", "sim"];

const pointsOf = ({ contribution, relation, tag, leaf }: Match) => [contribution, relation, tag, leaf];

function WordCell({ token }: { token: ComparedToken }) {
  return (
    <td>
      {token.form} <span className="hint">{RELATION_NAMES[token.deprel]}</span>
    </td>
  );
}

export function MatchesCard({ comparison, highlight, onHighlight }: ComparisonProps) {
  const { a, b, leading, others, remainder } = comparison;
  const [showAll, setShowAll] = useState(false);
  if (leading.length === 0) return null;
  const rows = showAll ? leading : leading.slice(0, FIRST_ROWS);
  const hidden = leading.slice(rows.length);
  const weaker = others + hidden.length;
  const pointing = highlight.a !== undefined || highlight.b !== undefined;
  const table = () => [
    ["First question", "Second question", ...NUMBER_HEADINGS],
    ...leading.map((match) => [
      a[match.a].form,
      b[match.b].form,
      ...pointsOf(match).map(formatScore),
      match.sim.toFixed(2),
    ]),
    [plural(others, "weaker pair"), "", formatScore(remainder), "", "", "", ""],
  ];
  return (
    <Card
      title={TITLE}
      actions={<CsvButton name={TITLE} rows={table} />}
      caption="A pair earns points for alike words (sim, from 0 to 1; rare words weigh more), for the same tag, and for the same role. A role’s points include what matches beneath it, so heads earn most."
    >
      <div className="scroll-x" role="group" aria-label="The pairs of words" tabIndex={0}>
        <table className="matches">
          <thead>
            <tr>
              <th>First question</th>
              <th>Second question</th>
              {NUMBER_HEADINGS.map((heading) => (
                <th key={heading} className="number">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((match) => (
              <tr
                key={`${match.a} ${match.b}`}
                data-match={matchKind(match)}
                data-active={pointing && isHighlighted(match, highlight)}
                onPointerEnter={() => onHighlight({ a: match.a, b: match.b })}
                onPointerLeave={() => onHighlight({})}
              >
                <WordCell token={a[match.a]} />
                <WordCell token={b[match.b]} />
                {pointsOf(match).map((points, column) => (
                  <td key={column} className="number">
                    {points > 0 ? formatScore(points) : "–"}
                  </td>
                ))}
                <td className="number">{match.sim.toFixed(2)}</td>
              </tr>
            ))}
            {weaker > 0 && (
              <tr>
                <td colSpan={2}>{plural(weaker, "weaker pair")}</td>
                <td className="number">
                  {formatScore(hidden.reduce((sum, match) => sum + match.contribution, remainder))}
                </td>
                <td colSpan={4} />
              </tr>
            )}
          </tbody>
        </table>
      </div>
      {leading.length > FIRST_ROWS && (
        <button type="button" className="link show-all" onClick={() => setShowAll(!showAll)}>
          {showAll ? `Show the first ${FIRST_ROWS}` : `Show all ${leading.length} links`}
        </button>
      )}
    </Card>
  );
}
