import { Field } from "../../components/fields.tsx";
import { NUMBER_LABELS, useForm, type CheckedForm, type NumberSetting } from "../../store/trainingForm.ts";

const MEANINGS: Record<NumberSetting, string> = {
  width: "The length of every vector in the network",
  batchSize: "Rows in one update",
  learningRate: "The size of Adam’s steps",
  dropout: "The share of values that are blanked in training",
  epochs: "The most passes over the data. Training stops sooner if validation stalls",
  seed: "Decides the first weights, the order of the rows and dropout",
  alpha: "The weight of the word-type loss",
  beta: "The weight of the reward loss",
  steps: "Exactly this many updates, in place of epochs",
};

/** `shown` holds the text of the fields where it is not the setting's value. */
export function NumberFields({ form, shown }: { form: CheckedForm; shown: Partial<Record<NumberSetting, string>> }) {
  const { settings, errors, from } = form;
  const unused: Partial<Record<NumberSetting, boolean>> = {
    width: Boolean(from),
    epochs: Boolean(settings.steps),
    alpha: settings.system === "joint" || settings.without.includes("types"),
    beta: !settings.reward,
  };
  return (
    <div className="number-fields">
      {(Object.entries(NUMBER_LABELS) as [NumberSetting, string][]).map(([setting, label]) => (
        <Field key={setting} label={label}>
          {(attributes) => (
            <input
              {...attributes}
              inputMode="decimal"
              autoComplete="off"
              title={MEANINGS[setting]}
              placeholder={setting === "steps" ? "off" : undefined}
              disabled={unused[setting] && !errors[setting]}
              value={(setting === "width" && from ? undefined : shown[setting]) ?? settings[setting] ?? ""}
              aria-invalid={setting in errors}
              onChange={(event) => useForm.setState({ [setting]: event.target.value })}
            />
          )}
        </Field>
      ))}
    </div>
  );
}
