import { DEFAULT_DECAYS } from "../../../lab/decays.ts";
import { Card } from "../../components/Card.tsx";
import { Field } from "../../components/fields.tsx";
import { Stats } from "../../components/Stats.tsx";
import { formatScore } from "../../format.ts";
import { LEAST_DECAY, setDecays, useGrammar } from "../../store/grammar.ts";
import { EQUATIONS } from "./equations.ts";
import { EXAMPLES } from "./examples.ts";

const SLIDERS = [
  { key: "mu", label: "Depth decay μ", hint: "Lower: words count for more, and the tree above them for less." },
  { key: "lambda", label: "Gap decay λ", hint: "Lower: a match that skips a word loses more." },
] as const;

export function ScoresCard() {
  const { pair, decays, comparison, error } = useGrammar();
  const score = (name: "dpts" | "bleu" | "rougeL") => (comparison && !error ? formatScore(comparison[name]) : "–");
  const atDefaults = SLIDERS.every(({ key }) => decays[key] === DEFAULT_DECAYS[key]);
  const lesson = EXAMPLES.find((example) => example.pair === pair)?.lesson;
  return (
    <Card
      title="Scores"
      caption="From 0 to 100. DPTS compares the trees; BLEU and ROUGE-L look for the second question’s exact words in the first."
      equation={EQUATIONS.score}
      actions={
        !atDefaults && (
          <button type="button" className="link" onClick={() => setDecays(DEFAULT_DECAYS)}>
            Reset decays
          </button>
        )
      }
    >
      <div aria-live="polite">
        <Stats values={{ DPTS: score("dpts"), "Sentence BLEU": score("bleu"), "ROUGE-L": score("rougeL") }} />
      </div>
      {lesson && <p className="notice">{lesson}</p>}
      <div className="columns decays">
        {SLIDERS.map(({ key, ...field }) => (
          <Field key={key} {...field}>
            {(attributes) => (
              <div className="slider">
                <input
                  {...attributes}
                  type="range"
                  min={LEAST_DECAY}
                  max={1}
                  step={0.05}
                  value={decays[key]}
                  onChange={(event) => setDecays({ ...decays, [key]: event.target.valueAsNumber })}
                />
                <span aria-hidden>{decays[key].toFixed(2)}</span>
              </div>
            )}
          </Field>
        ))}
      </div>
    </Card>
  );
}
