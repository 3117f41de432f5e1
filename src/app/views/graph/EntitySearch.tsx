import { useId, useMemo, useState, type KeyboardEvent } from "react";
import type { NodeInfo } from "../../../lab/graphExplorer.ts";
import { Field } from "../../components/fields.tsx";
import { latestOnly } from "../../workers/latestOnly.ts";
import { describeNode } from "./describeNode.ts";
import { centreOn, whileOpen, type OpenGraph } from "./graphStore.ts";

interface Results {
  text: string;
  matched: boolean;
  nodes: NodeInfo[];
}

export function EntitySearch({ graph }: { graph: OpenGraph }) {
  const listId = useId();
  const [text, setText] = useState("");
  const [open, setOpen] = useState(false);
  const [results, setResults] = useState<Results>();
  const [active, setActive] = useState(0);
  const search = useMemo(
    () =>
      latestOnly((text: string) =>
        whileOpen(graph, async () => {
          setResults({ text, ...(await graph.api.search(text)) });
          setActive(0);
        }),
      ),
    [graph],
  );
  const shown = open ? results : undefined;

  function look(text: string) {
    setText(text);
    setOpen(true);
    void search(text);
  }

  function close() {
    setOpen(false);
    setResults(undefined);
  }

  function pick({ node }: NodeInfo) {
    setText("");
    close();
    void centreOn(node);
  }

  async function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") close();
    // Enter may come before the results of the last keystroke.
    if (event.key === "Enter" && open)
      pick(shown?.text === text ? shown.nodes[active] : (await graph.api.search(text)).nodes[0]);
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    if (!shown) return look(text);
    setActive((active + (event.key === "ArrowDown" ? 1 : shown.nodes.length - 1)) % shown.nodes.length);
  }

  return (
    <div className="entity-search">
      <Field label="Find an entity">
        {(attributes) => (
          <input
            {...attributes}
            role="combobox"
            aria-expanded={Boolean(shown)}
            aria-controls={listId}
            aria-activedescendant={shown && `${listId}-${active}`}
            aria-autocomplete="list"
            autoComplete="off"
            spellCheck={false}
            placeholder="Type a name"
            value={text}
            onChange={({ target }) => look(target.value)}
            onClick={() => look(text)}
            onBlur={close}
            onKeyDown={onKeyDown}
          />
        )}
      </Field>
      {shown && (
        // The input keeps the focus, or the list would close before the click.
        <div className="entity-results" onMouseDown={(event) => event.preventDefault()}>
          {!shown.matched && <p className="hint">No entity has this name. The nearest are:</p>}
          <ul id={listId} className="plain-list" role="listbox" aria-label="Entities">
            {shown.nodes.map((node, index) => (
              <li
                key={node.node}
                id={`${listId}-${index}`}
                role="option"
                aria-selected={index === active}
                onPointerMove={() => setActive(index)}
                onClick={() => pick(node)}
              >
                <span className="truncate">{node.label}</span>
                <small className="truncate">{describeNode(node)}</small>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
