import type { BeamNode } from "../../../models/trace.ts";
import { BeamTree } from "../../charts/BeamTree.tsx";
import { Card } from "../../components/Card.tsx";
import { useWidth } from "../../components/useWidth.ts";
import { useAsk } from "../../store/ask.ts";

const EQUATION = String.raw`\mathrm{score}(y_1 \dots y_n) = \frac{1}{n} \sum_{t=1}^{n} \log P_t(y_t)
  \qquad \text{the best finished question that gives nothing away wins}`;

export function BeamCard({ title, nodes }: { title: string; nodes?: BeamNode[] }) {
  const [measure, width] = useWidth();
  const open = useAsk((state) => state.beamTree);
  return (
    <Card
      title={title}
      caption="The search keeps the five likeliest beginnings at each word. Each figure is a word’s probability after the words before it."
      equation={EQUATION}
      exportable={open}
      actions={
        <button
          type="button"
          className="button small"
          aria-expanded={open}
          onClick={() => useAsk.setState({ beamTree: !open })}
        >
          {open ? "Hide the tree" : "Show the tree"}
        </button>
      }
    >
      {open && nodes && (
        <>
          <div className="scroll-x" role="group" aria-label={`${title}, as a tree`} tabIndex={0} ref={measure}>
            <BeamTree nodes={nodes} available={width} />
          </div>
          <ul className="legend plain-list">
            <li data-fate="chosen">chosen</li>
            <li data-fate="kept">led to another question</li>
            <li data-fate="dropped">fell out of the beam</li>
          </ul>
        </>
      )}
    </Card>
  );
}
