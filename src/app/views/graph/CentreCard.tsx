import type { Expansion } from "../../../lab/graph.ts";
import type { CentrePicture } from "../../../lab/graphExplorer.ts";
import { Card } from "../../components/Card.tsx";
import { Select } from "../../components/fields.tsx";
import { useWidth } from "../../components/useWidth.ts";
import { formatCount, plural } from "../../format.ts";
import { CentreChart } from "./CentreChart.tsx";
import { EntityChips } from "./EntityChips.tsx";
import { EntitySearch } from "./EntitySearch.tsx";
import { centreOn, toggleEdge, useGraph, type OpenGraph } from "./graphStore.ts";

const EXPANSION_OPTIONS: [Expansion, string][] = [
  ["auto", "Only if there are few facts"],
  ["same-type", "Through the same type"],
  ["all", "Through every neighbour"],
];

const EQUATION = String.raw`\begin{aligned}
\text{direct:}\quad & r(x, v) \\
\text{chain:}\quad & \exists y\; r(x, y) \land q(y, v) \\
\text{shared value:}\quad & q(x, v) \land \exists y\; r(x, y) \land q(y, v)
\end{aligned}`;

function Mentions({ picture: { centre, edges, mentionedBy } }: { picture: CentrePicture }) {
  if (centre.mentions === 0) return null;
  const chips = <EntityChips label="Named by" nodes={mentionedBy} total={centre.mentions} />;
  if (edges.length > 0) {
    return (
      <details className="graph-mentions">
        <summary className="hint">Named in {plural(centre.mentions, "fact")} about others</summary>
        {chips}
      </details>
    );
  }
  return (
    <div className="graph-mentions">
      <p className="hint">
        It is the subject of no fact, but is named in {plural(centre.mentions, "fact")} about others. Pick one of them:
      </p>
      {chips}
    </div>
  );
}

export function CentreCard({ graph, picture }: { graph: OpenGraph; picture: CentrePicture }) {
  const chosen = useGraph((state) => state.chosen);
  const [ref, width] = useWidth();
  const { centre, edges, leftOut, expansion, mostChosen } = picture;
  return (
    <Card
      title="Centre graph"
      className="centre-card"
      caption={`Click up to ${mostChosen} edges to describe the centre. A node’s ring makes it the centre; a dashed node is a repeat.`}
      equation={EQUATION}
      exportable
    >
      <div className="centre-controls">
        <EntitySearch graph={graph} />
        <Select
          label="Second hop"
          value={expansion}
          options={EXPANSION_OPTIONS}
          onChange={(expansion) => centreOn(centre.node, expansion)}
        />
      </div>
      <div ref={ref}>
        {width > 0 && (
          <CentreChart picture={picture} chosen={chosen} width={width} onToggle={toggleEdge} onCentre={centreOn} />
        )}
      </div>
      {leftOut > 0 && (
        <p className="hint">
          Showing {edges.length} of {formatCount(edges.length + leftOut)} facts. Answers are checked in the whole graph.
        </p>
      )}
      <Mentions picture={picture} />
    </Card>
  );
}
