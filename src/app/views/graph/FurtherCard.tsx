import { Card } from "../../components/Card.tsx";
import { formatCount } from "../../format.ts";
import { centreOn, useGraph } from "./graphStore.ts";

export function FurtherCard() {
  const further = useGraph((state) => state.further);
  if (!further) return null;
  return (
    <Card title="More like it" caption="The same relations, matched elsewhere in the graph.">
      {further.length === 0 && <p className="hint">No other entity gives a new question of this form.</p>}
      <ul hidden={further.length === 0} className="plain-list further-list">
        {further.map(({ question, answer, otherCount }) => (
          <li key={answer.node}>
            <p>{question}</p>
            <p className="query-answer">
              <button type="button" className="link truncate" onClick={() => centreOn(answer.node)}>
                {answer.name}
              </button>{" "}
              <span className="badge" data-unique={otherCount === 0}>
                {otherCount === 0 ? "unique" : `and ${formatCount(otherCount)} more`}
              </span>
            </p>
          </li>
        ))}
      </ul>
    </Card>
  );
}
