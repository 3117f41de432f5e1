import { Select } from "../../components/fields.tsx";
import { OpenModelButton } from "../../components/ModelControls.tsx";
import { chooseModel, compareWith, useAsk } from "../../store/ask.ts";
import { useModels } from "../../store/models.ts";

export function ModelPicker() {
  const { entries, asked } = useModels();
  const compared = useAsk((state) => state.compared);
  const options = entries.map(({ name }) => [name, name] as const);
  const others = options.filter(([name]) => name !== asked);
  return (
    <div className="cluster model-picker">
      {asked && options.length > 0 && (
        <Select inline label="Model" value={asked} options={options} onChange={chooseModel} />
      )}
      {others.length > 0 && (
        <Select
          inline
          label="Compare with"
          value={others.find(([name]) => name === compared)?.[0] ?? ""}
          options={[["", "Nothing"], ...others]}
          onChange={(name) => compareWith(name || undefined)}
        />
      )}
      <OpenModelButton />
    </div>
  );
}
