import { useEffect, useState } from "react";
import { Field } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { askRow, typeTriples, useAsk } from "../../store/ask.ts";
import { WikidataToggle } from "../../wikidata/WikidataToggle.tsx";
import { EXAMPLES } from "./examples.ts";

const PAUSE_MS = 900;

/** Every line is wrong until it is whole, so a complaint waits for a pause in the typing. */
function useComplaint(): string | undefined {
  const error = useAsk((state) => state.error);
  const text = useAsk(({ input }) => input.text);
  const [complaint, setComplaint] = useState<string>();
  if (complaint && !error) setComplaint(undefined);
  useEffect(() => {
    const timer = setTimeout(() => setComplaint(error), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [error, text]);
  return complaint;
}

export function TriplesCard() {
  const input = useAsk((state) => state.input);
  const error = useComplaint();
  return (
    <div className="card triples-card">
      <Field label="Triples" hint="One fact a line. Lines that chain form a path.">
        {(attributes) => (
          <textarea
            {...attributes}
            rows={Math.min(8, Math.max(3, input.text.split("\n").length + 1))}
            value={input.text}
            placeholder="subject | relation | object"
            spellCheck={false}
            autoCapitalize="off"
            aria-invalid={Boolean(error)}
            onChange={(event) => typeTriples(event.target.value)}
          />
        )}
      </Field>
      {error && <Notice tone="error">{error}</Notice>}
      <div className="cluster" role="group" aria-label="Examples">
        {EXAMPLES.map(({ name, row }) => (
          <button
            key={name}
            type="button"
            className="chip"
            aria-pressed={input.row === row}
            onClick={() => askRow(row)}
          >
            {name}
          </button>
        ))}
      </div>
      <WikidataToggle />
    </div>
  );
}
