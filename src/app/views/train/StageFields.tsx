import { useId } from "react";
import { REWARDS, VARIANTS } from "../../../lab/settings.ts";
import { Select } from "../../components/fields.tsx";
import { useModels } from "../../store/models.ts";
import { canFineTune, chooseStage, useForm, type CheckedForm } from "../../store/trainingForm.ts";
import { REWARD_TEXTS, VARIANT_NAMES } from "./runTexts.ts";

const STAGES = {
  scratch: { title: "Train from scratch", hint: "A new model learns this data’s questions." },
  fineTune: { title: "Fine-tune a model", hint: "The shipped model, or one of yours, picks up this data’s wording." },
  selfCritical: { title: "Self-critical stage", hint: "A trained model samples questions and learns from a reward." },
};

type Stage = keyof typeof STAGES;

function SystemFields({ settings }: CheckedForm) {
  return (
    <>
      <Select
        label="System"
        value={settings.system}
        options={[
          ["ktg", "KTG: word types and copying"],
          ["joint", "Joint: templates and a network"],
        ]}
        onChange={(system) => useForm.setState({ system })}
      />
      {settings.system === "joint" && (
        <Select
          label="Network"
          value={settings.variant}
          options={VARIANTS.map((variant) => [variant, VARIANT_NAMES[variant]])}
          onChange={(variant) => useForm.setState({ variant })}
        />
      )}
    </>
  );
}

/** What kind of run it is, and what it starts from. `from` is a name, whose model may be gone. */
export function StageFields({ form, from }: { form: CheckedForm; from?: string }) {
  const group = useId();
  const names = useModels((state) => state.entries)
    .filter(canFineTune)
    .map(({ name }) => name);
  const { reward } = form.settings;
  const stage: Stage = reward ? "selfCritical" : from ? "fineTune" : "scratch";

  // Fine-tuning is mostly for the shipped model, and the reward for the model just trained.
  function choose(chosen: Stage) {
    if (chosen === "scratch") chooseStage(undefined);
    else if (chosen === "fineTune") chooseStage(from ?? names[0]);
    else chooseStage(from ?? names.at(-1), "dpts");
  }

  return (
    <>
      <div className="stages" role="radiogroup" aria-label="Kind of run">
        {(Object.keys(STAGES) as Stage[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={group}
              checked={option === stage}
              disabled={option !== "scratch" && names.length === 0}
              onChange={() => choose(option)}
            />
            <strong>{STAGES[option].title}</strong> <span className="hint">{STAGES[option].hint}</span>
          </label>
        ))}
      </div>
      {from ? (
        <Select
          label="Start from"
          hint="The width and the two ablations are that model’s own."
          value={from}
          options={[...new Set([...names, from])].map((name) => [name, name])}
          onChange={(name) => useForm.setState({ from: name })}
        />
      ) : (
        <SystemFields {...form} />
      )}
      {reward && (
        <Select
          label="Reward"
          hint={REWARD_TEXTS[reward].hint}
          value={reward}
          options={REWARDS.map((name) => [name, REWARD_TEXTS[name].name])}
          onChange={(name) => useForm.setState({ reward: name })}
        />
      )}
    </>
  );
}
