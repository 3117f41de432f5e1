import type { Fault, SystemScores } from "../../../lab/evaluation/judge.ts";
import type { Report } from "../../../lab/evaluation/report.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { formatScore } from "../../format.ts";
import { systemsOf } from "./systems.ts";
import { Table } from "./Table.tsx";
import { FocusButton } from "./WorstCard.tsx";

type Checked = Partial<SystemScores> & Pick<SystemScores, "diversity">;

const CHECKS: { heading: [string, string]; of(scores: Checked): number | undefined; fault?: Fault }[] = [
  { heading: ["Interrogative", "as in the gold"], of: (own) => own.interrogativeAccuracy, fault: "interrogative" },
  { heading: ["Subject", "is named"], of: (own) => own.subjectCoverage, fault: "subject" },
  { heading: ["Leaks", "give the answer away"], of: (own) => own.answerLeaks, fault: "leak" },
  { heading: ["Length", "of the gold’s"], of: (own) => own.lengthRatio },
  { heading: ["Distinct-1", "different words"], of: (own) => own.diversity.distinct1 },
  { heading: ["Distinct-2", "different word pairs"], of: (own) => own.diversity.distinct2 },
  { heading: ["Wordings", "different questions"], of: (own) => own.diversity.distinctQuestions },
];

export function CheckCard({ report }: { report: Report }) {
  const gold = { name: "Gold questions", kind: "gold", scores: { diversity: report.referenceDiversity } };
  const lines = [...systemsOf(report), gold].map(({ name, kind, scores }) => ({
    name,
    kind,
    cells: CHECKS.map(({ of }) => of(scores)).map((share) => (share === undefined ? undefined : formatScore(share))),
  }));
  const table = () => [
    ["System", ...CHECKS.map(({ heading }) => `${heading[0]} %`)],
    ...lines.map(({ name, cells }) => [name, ...cells]),
  ];
  return (
    <Card
      title="Checks and diversity"
      caption="What the scores can miss, in percent. Click a model’s figure to see the rows that fail."
      actions={<CsvButton name="Checks and diversity" rows={table} />}
    >
      <Table label="Checks by system" headings={["System", ...CHECKS.map(({ heading }) => heading)]}>
        {lines.map(({ name, kind, cells }) => (
          <tr key={name} data-kind={kind}>
            <th scope="row">{name}</th>
            {CHECKS.map(({ heading, fault }, column) => (
              <td key={column}>
                {fault && kind === "model" ? (
                  <FocusButton focus={{ model: name, fault }} about={heading[0]} text={cells[column]!} />
                ) : (
                  (cells[column] ?? "–")
                )}
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Card>
  );
}
