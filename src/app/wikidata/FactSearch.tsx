import { useState } from "react";
import type { Row } from "../../data/row.ts";
import { findEntities, wantedEntities, withFound, type Candidate } from "../../lab/wikidata.ts";
import { Field } from "../components/fields.tsx";
import { PathText } from "../components/PathText.tsx";
import { LookUpStatus } from "./LookUpStatus.tsx";
import { useLookUp } from "./useLookUp.ts";

/** Keystrokes that follow one another faster than this send nothing. */
const TYPING_MS = 250;

/** Finds an item as the user types, then one of its facts. */
export function FactSearch({ onPick }: { onPick(row: Row): void }) {
  const [text, setText] = useState("");
  const [found, setFound] = useState<{ items: Candidate[] } | { facts: Row[] }>();
  const { run, ...state } = useLookUp();

  function search(typed: string) {
    setText(typed);
    void run(async (wikidata, signal) => {
      await new Promise((resolve) => setTimeout(resolve, TYPING_MS));
      const items = await wikidata.search(typed, signal);
      if (!signal.aborted) setFound(typed.trim() ? { items } : undefined);
    });
  }

  const listFacts = ({ id }: Candidate) =>
    run(async (wikidata, signal) => setFound({ facts: await wikidata.facts(id, signal) }));

  const pick = (fact: Row) =>
    run(async (wikidata, signal) => {
      const wanted = wantedEntities([fact]).filter(({ entity }) => entity.id);
      const { found } = await findEntities(wanted, wikidata, { signal });
      if (!signal.aborted) onPick(withFound([fact], found)[0]);
    });

  const options = !found
    ? []
    : "items" in found
      ? found.items.map((item) => ({
          choose: () => listFacts(item),
          content: (
            <>
              {item.label} <small>{item.description}</small>
            </>
          ),
        }))
      : found.facts.map((fact) => ({ choose: () => pick(fact), content: <PathText row={fact} /> }));
  const isOfItems = !found || "items" in found;
  const empty = isOfItems ? "No item has this name." : "This item has no fact to ask about.";
  return (
    <>
      <Field label="Search Wikidata" hint="What you type here is sent to wikidata.org.">
        {(attributes) => (
          <input
            {...attributes}
            type="search"
            autoFocus
            autoComplete="off"
            placeholder="A person, a place, a film…"
            value={text}
            onChange={({ target }) => search(target.value)}
          />
        )}
      </Field>
      <LookUpStatus {...state}>
        {found && (options.length === 0 ? empty : isOfItems ? "Choose an item." : "Choose a fact to ask about.")}
      </LookUpStatus>
      {options.length > 0 && (
        <ul className="plain-list wikidata-options" aria-label={isOfItems ? "Items" : "Facts"}>
          {options.map(({ choose, content }, index) => (
            <li key={index}>
              <button type="button" className="truncate" onClick={choose}>
                {content}
              </button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
