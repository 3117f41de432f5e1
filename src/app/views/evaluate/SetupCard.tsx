import { TOKENISATIONS, type Tokenisation } from "../../../lab/data.ts";
import { DataSetSelect } from "../../components/DataControls.tsx";
import { Checkbox, Select } from "../../components/fields.tsx";
import { plural } from "../../format.ts";
import type { LoadedData } from "../../store/data.ts";
import { useModels } from "../../store/models.ts";
import { SPLIT_TITLES } from "../../views/data/splitTitles.ts";
import { includeModel, useChoices, type ScoredSplit } from "./evaluationStore.ts";

const TOKEN_RULES: Record<Tokenisation, string> = {
  atomic: "at spaces",
  split: "at spaces and underscores",
  wordpunct: "words and punctuation",
  words: "words only",
};

export function SetupCard({ data }: { data?: LoadedData }) {
  const { split, tokenisation = data?.summary.tokenisation ?? "words", leftOut } = useChoices();
  const entries = useModels((state) => state.entries);
  const rowsOf = (name: ScoredSplit) => (data ? `, ${plural(data.summary.splits[name], "row")}` : "");
  return (
    <div className="card">
      <div className="columns evaluate-choices">
        <DataSetSelect hint="Drop files on the page to add your own." />
        <Select<ScoredSplit>
          label="Rows"
          hint="Choose between runs on validation, and report on test."
          value={split}
          options={(["test", "valid"] as const).map((name) => [name, SPLIT_TITLES[name] + rowsOf(name)])}
          onChange={(split) => useChoices.setState({ split })}
        />
        <Select<Tokenisation>
          label="Tokenisation"
          hint="It moves BLEU-4 by several points."
          value={tokenisation}
          options={TOKENISATIONS.map((name) => [name, `${name}: ${TOKEN_RULES[name]}`])}
          onChange={(tokenisation) => useChoices.setState({ tokenisation })}
        />
      </div>
      <fieldset>
        <legend>Models</legend>
        <div className="choice-list">
          {entries.map(({ name }) => (
            <Checkbox
              key={name}
              label={name}
              checked={!leftOut.includes(name)}
              onChange={(wanted) => includeModel(name, wanted)}
            />
          ))}
        </div>
      </fieldset>
    </div>
  );
}
