import type { Comparison } from "../../../lab/grammar.ts";
import { MATCH_KINDS, TreeMatchChart, type Highlight } from "../../charts/TreeMatchChart.tsx";
import { Card } from "../../components/Card.tsx";
import { useWidth } from "../../components/useWidth.ts";
import { formatScore, plural } from "../../format.ts";
import { EQUATIONS } from "./equations.ts";

export interface ComparisonProps {
  comparison: Comparison;
  highlight: Highlight;
  onHighlight(highlight: Highlight): void;
}

export function TreesCard(props: ComparisonProps) {
  const { leading, others, remainder } = props.comparison;
  const [frame, width] = useWidth();
  return (
    <Card
      title="Tree match"
      caption="Arrows run from a word to the words that depend on it. A link is as thick as what its pair adds to DPTS, and includes what matches below it in the trees. Point at a word to see only its links."
      equation={EQUATIONS.kernel}
      exportable
    >
      <div className="scroll-x" ref={frame} role="group" aria-label="The two trees" tabIndex={0}>
        <TreeMatchChart {...props} available={width} />
      </div>
      <div className="tree-key">
        <ul className="legend plain-list">
          {Object.entries(MATCH_KINDS).map(([kind, name]) => (
            <li key={kind} data-match={kind}>
              {name}
            </li>
          ))}
        </ul>
        <p className="hint">
          {leading.length === 0 ? "The two trees have nothing in common." : `${plural(leading.length, "link")} drawn.`}
          {others > 0 && ` Not drawn: ${plural(others, "weaker pair")}, worth ${formatScore(remainder)} points.`}
        </p>
      </div>
    </Card>
  );
}
