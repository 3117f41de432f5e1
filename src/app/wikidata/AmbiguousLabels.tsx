import type { AmbiguousLabel, LinkChoices } from "../../lab/wikidata.ts";
import { Select } from "../components/fields.tsx";
import { PathText } from "../components/PathText.tsx";
import "./wikidata.css";

interface Props {
  labels: AmbiguousLabel[];
  choices: LinkChoices;
  onChoose(choices: LinkChoices): void;
}

/** Labels whose item is in doubt. Each stays unlinked until the user says which is meant. */
export function AmbiguousLabels({ labels, choices, onChoose }: Props) {
  if (labels.length === 0) return null;
  return (
    <div className="columns ambiguous-labels">
      {labels.map(({ key, label, example, candidates }) => (
        <Select
          key={key}
          label={`Which “${label}”?`}
          hint={<PathText row={example} />}
          value={choices.get(key) ?? ""}
          options={[
            ["", "Leave it unlinked"],
            ...candidates.map(({ id, label, description = label }) => [id, `${description} (${id})`] as const),
          ]}
          onChange={(id) => onChoose(new Map(choices).set(key, id))}
        />
      ))}
    </div>
  );
}
