import type { NamedNode } from "../../../lab/graph.ts";
import { formatCount } from "../../format.ts";
import { centreOn } from "./graphStore.ts";

/** Some of `total` entities. A click makes one the centre. */
export function EntityChips({ label, nodes, total }: { label: string; nodes: NamedNode[]; total: number }) {
  return (
    <div className="cluster entity-chips" role="group" aria-label={label}>
      {nodes.map(({ node, name }) => (
        <button key={node} type="button" className="chip truncate" title={name} onClick={() => centreOn(node)}>
          {name}
        </button>
      ))}
      {total > nodes.length && <span className="hint">and {formatCount(total - nodes.length)} more</span>}
    </div>
  );
}
