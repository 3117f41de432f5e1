import type { Model } from "../../../lab/models.ts";
import { Checkbox } from "../../components/fields.tsx";
import { setDescribe, showFact, useAsk } from "../../store/ask.ts";
import { abilitiesOf } from "./abilities.ts";
import { FACTS } from "./facts.ts";

/** What the model may read, and whether it describes the subject. */
export function Switches({ models }: { models: Model[] }) {
  const { hidden, describe, answers } = useAsk();
  if (models.length === 0) return null;
  const readsKnowledge = models.some((model) => abilitiesOf(model).readsKnowledge);
  const describes = models.some((model) => abilitiesOf(model).describes);
  const lacksDescription = describes && describe && answers?.hasUsableDescription === false;
  const notes = [
    !readsKnowledge && "This model reads no descriptions or types.",
    !describes && `${readsKnowledge ? "This model" : "It"} has not learnt to describe the subject.`,
    lacksDescription &&
      "Give the subject a description in the picture below: 1 to 8 words that name no other entity of the path.",
  ].filter(Boolean);
  return (
    <div className="ask-switches">
      <div role="group" aria-labelledby="model-reads">
        <span id="model-reads" className="hint">
          The model reads
        </span>
        {FACTS.map(({ fact, label, isKnowledge }) => {
          const unread = isKnowledge && !readsKnowledge;
          return (
            <Checkbox
              key={fact}
              label={label}
              checked={!unread && !hidden.includes(fact)}
              disabled={unread}
              onChange={(shown) => showFact(fact, shown)}
            />
          );
        })}
      </div>
      <Checkbox
        label="Describe the subject"
        checked={describes && describe}
        disabled={!describes}
        onChange={setDescribe}
      />
      {notes.length > 0 && <p className="hint">{notes.join(" ")}</p>}
    </div>
  );
}
