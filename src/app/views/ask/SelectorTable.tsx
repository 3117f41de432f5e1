import type { Generated } from "../../../models/trace.ts";
import { Caption } from "../../components/Caption.tsx";
import { formatScore } from "../../format.ts";

type Selection = NonNullable<Generated["selection"]>;

const EQUATION = String.raw`\mathrm{score}(q) = \frac{1}{|T|} \sum_{t \in T} \mathrm{BLEU}(q, t)
  \qquad T\text{: the training questions on this path of relations}`;

function reasonFor({ winner, template }: Selection): string {
  if (template.score !== undefined) return "The selector takes the one closer to the training questions on this path.";
  if (winner === "network") return "No template fits this path, and the network knows its relations.";
  return template.origin === "mined"
    ? "This path has too few training questions for a contest, so its template wins."
    : "No template fits this path and the network is not trusted with it, so the grammar rule wins.";
}

/** The joint model's two candidates, and which of them its selector took. */
export function SelectorTable({ selection }: { selection: Selection }) {
  const writers = { template: selection.template.origin === "mined" ? "Template" : "Rule", network: "Network" };
  return (
    <div>
      <table className="selector" aria-label="The selector’s candidates">
        <tbody>
          {(["template", "network"] as const).map((writer) => {
            const { question, score } = selection[writer];
            return (
              <tr key={writer}>
                <th scope="row">{writers[writer]}</th>
                <td>
                  {question} {selection.winner === writer && <span className="badge">chosen</span>}
                </td>
                <td className="number">{score !== undefined && formatScore(score)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <Caption equation={selection.template.score === undefined ? undefined : EQUATION}>{reasonFor(selection)}</Caption>
    </div>
  );
}
