import type { DataSummary } from "../../../data/summary.ts";
import type { TrainingSettings } from "../../../lab/settings.ts";
import { Checkbox } from "../../components/fields.tsx";
import { useForm, type CheckedForm } from "../../store/trainingForm.ts";

type Ablation = TrainingSettings["without"][number];

/** KTG's switches. */
export function Experiments({ form: { settings, from }, summary }: { form: CheckedForm; summary?: DataSummary }) {
  const { subjectDescription, subjectDomain, answerDescription, answerDomain } = summary?.coverage ?? {};
  const noKnowledge = summary && !(subjectDescription || subjectDomain || answerDescription || answerDomain);
  const untyped = settings.without.includes("types");
  const built = from?.model.system === "ktg" ? from.model.architecture : undefined;
  const ablation = (part: Ablation) => ({
    checked: settings.without.includes(part),
    disabled: Boolean(from),
    onChange: (checked: boolean) =>
      useForm.setState({ without: settings.without.filter((other) => other !== part).concat(checked ? part : []) }),
  });
  const typedSwitch = (name: "copyAnyEntity" | "describe", hint: string) => ({
    hint: untyped ? "Needs word types." : hint,
    checked: settings[name],
    disabled: untyped || built?.[name],
    onChange: (checked: boolean) => useForm.setState({ [name]: checked }),
  });
  return (
    <div className="stack tight experiments">
      <h3>Experiments</h3>
      <Checkbox
        label="Without knowledge"
        hint={
          noKnowledge
            ? "This data has no descriptions or domains to remove, so only the upper levels of relations go."
            : "No descriptions, domains or upper levels of relations."
        }
        {...ablation("knowledge")}
      />
      <Checkbox
        label="Without word types"
        hint="One softmax over the vocabulary, with no relation words copied."
        {...ablation("types")}
      />
      <Checkbox
        label="Copy any entity"
        {...typedSwitch("copyAnyEntity", "As in the paper. Watch the answer leak into the question.")}
      />
      <Checkbox
        label="Describe subjects"
        {...typedSwitch(
          "describe",
          subjectDescription === 0
            ? "This data has no descriptions to learn it from."
            : "Learns to add “, an American actress,” on request.",
        )}
      />
      <Checkbox
        label="GloVe vectors"
        hint="New words start from pretrained vectors."
        checked={settings.wordVectors}
        onChange={(wordVectors) => useForm.setState({ wordVectors })}
      />
    </div>
  );
}
