import { useState } from "react";
import type { Report } from "../../../lab/evaluation/report.ts";
import { STUDIES, type Study } from "../../../lab/ratings/criteria.ts";
import { keyTable, makeSheet } from "../../../lab/ratings/sheet.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Checkbox, Select } from "../../components/fields.tsx";
import { plural } from "../../format.ts";
import { keepKey } from "./ratingStore.ts";

const PAPERS: Record<Study, string> = { ktg: "KTG", joint: "Joint model" };

export function SheetCard({ report: { sample, models, baselines } }: { report: Report }) {
  const [study, setStudy] = useState<Study>("ktg");
  const [switched, setSwitched] = useState<Record<string, boolean>>({});
  const offered = Object.keys(sample[0].questions);
  const isChosen = (name: string) => switched[name] ?? (!(name in baselines) || name === models[0].lead.over);
  const { table, key } = makeSheet(sample, offered.filter(isChosen), study);
  async function saveSheet() {
    await keepKey(key);
    return table;
  }
  return (
    <Card
      title="Blind rating sheet"
      caption={`Repeat a paper’s human study on ${plural(sample.length, "row")}. The sheet shuffles each row’s questions and does not say who wrote them.`}
    >
      <Select<Study>
        label="Criteria, rated from 1 to 5"
        value={study}
        options={(Object.keys(PAPERS) as Study[]).map((name) => [name, `${PAPERS[name]}: ${STUDIES[name].join(", ")}`])}
        onChange={setStudy}
      />
      <fieldset>
        <legend>Questions by</legend>
        <div className="choice-list">
          {offered.map((name) => (
            <Checkbox
              key={name}
              label={name}
              checked={isChosen(name)}
              onChange={(wanted) => setSwitched({ ...switched, [name]: wanted })}
            />
          ))}
        </div>
      </fieldset>
      <fieldset className="sheet-files" disabled={key.items.length === 0}>
        <p>
          <strong>The sheet</strong>
          <span className="hint">Give a copy to each rater. It has {plural(table.length - 1, "question")}.</span>
        </p>
        <CsvButton name={`Rating sheet ${key.sheet}`} rows={saveSheet} />
        <p>
          <strong>Its key</strong>
          <span className="hint">Keep it from the raters. This browser remembers it; another one needs the file.</span>
        </p>
        <CsvButton name={`Rating key ${key.sheet}`} rows={() => keyTable(key)} />
      </fieldset>
    </Card>
  );
}
