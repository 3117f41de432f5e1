import { Field } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { setPair, useGrammar } from "../../store/grammar.ts";
import { EXAMPLES } from "./examples.ts";

const FIELDS = [
  { key: "a", label: "First question" },
  { key: "b", label: "Second question" },
  {
    key: "subject",
    label: "Subject (optional)",
    hint: "Counts as one common word, as in training. Otherwise a rare name outweighs the rest.",
  },
] as const;

export function QuestionsCard() {
  const { pair, error } = useGrammar();
  return (
    <div className="card">
      {FIELDS.map(({ key, ...field }) => (
        <Field key={key} {...field}>
          {(attributes) => (
            <input
              {...attributes}
              type="text"
              value={pair[key] ?? ""}
              spellCheck={false}
              onChange={(event) => setPair({ ...pair, [key]: event.target.value })}
            />
          )}
        </Field>
      ))}
      {error && <Notice tone="error">{error}</Notice>}
      <div className="cluster" role="group" aria-label="Examples">
        {EXAMPLES.map((example) => (
          <button
            key={example.name}
            type="button"
            className="chip"
            aria-pressed={example.pair === pair}
            onClick={() => setPair(example.pair)}
          >
            {example.name}
          </button>
        ))}
      </div>
    </div>
  );
}
