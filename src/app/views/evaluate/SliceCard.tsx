import { useState } from "react";
import type { Report } from "../../../lab/evaluation/report.ts";
import type { SliceGroup } from "../../../lab/evaluation/slices.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { formatCount, formatScore } from "../../format.ts";
import { Chips } from "./Chips.tsx";
import { capitalised, points } from "./systems.ts";
import { Table } from "./Table.tsx";
import { FocusButton } from "./WorstCard.tsx";

const GROUPS = { relation: "Relation", hops: "Hops", seen: "Seen or unseen" };
const HINTS = {
  relation: "By the last relation, which is the one asked about. A few rows give only a rough score.",
  hops: "By the number of relations in the path.",
  seen: "By what also occurs in this data set’s training split. A model that learnt elsewhere has seen other things.",
};

export function SliceCard({ report: { slices, models, baselines } }: { report: Report }) {
  const [group, setGroup] = useState<SliceGroup>("relation");
  const baseline = models[0].lead.over;
  const names = models.map(({ name }) => name);
  const shown = slices.filter((slice) => slice.group === group);
  const table = () => [
    ["Group", "Slice", "Rows", ...names, ...Object.keys(baselines).map(capitalised)],
    ...slices.map((slice) => [
      GROUPS[slice.group],
      slice.name,
      slice.rows,
      ...[...slice.models.map(({ bleu4 }) => bleu4), ...Object.values(slice.baselines)].map(points),
    ]),
  ];
  return (
    <Card
      title="Slices"
      className="slices"
      caption="BLEU-4 on parts of the rows, beside the best baseline. Click a score to see its worst rows."
      actions={<CsvButton name="Slices" rows={table} />}
    >
      <Chips<SliceGroup> label="Slice by" titles={GROUPS} value={group} onChange={setGroup} />
      <p className="hint">{shown.length > 0 ? HINTS[group] : "This data set has no training split to compare with."}</p>
      <Table label="BLEU-4 by slice" headings={["Slice", "Rows", ...names, capitalised(baseline)]}>
        {shown.map((slice) => (
          <tr key={slice.name}>
            <th scope="row">{slice.name}</th>
            <td>{formatCount(slice.rows)}</td>
            {slice.models.map(({ bleu4 }, index) => (
              <td key={index}>
                <FocusButton
                  focus={{ model: names[index], group, slice: slice.name }}
                  about={slice.name}
                  text={formatScore(bleu4)}
                />
              </td>
            ))}
            <td>{formatScore(slice.baselines[baseline])}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}
