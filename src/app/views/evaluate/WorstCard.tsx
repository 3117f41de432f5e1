import type { JudgedRow } from "../../../lab/evaluation/judge.ts";
import type { Report } from "../../../lab/evaluation/report.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Select } from "../../components/fields.tsx";
import { PathText } from "../../components/PathText.tsx";
import { formatScore } from "../../format.ts";
import { chooseModel, sendToAsk } from "../../store/ask.ts";
import { sendToGrammar } from "../../store/grammar.ts";
import { Chips } from "./Chips.tsx";
import { useChoices, type Focus } from "./evaluationStore.ts";
import { points } from "./systems.ts";

const LIST_ID = "worst-rows";
const FAULTS = { interrogative: "Other interrogative", subject: "No subject", leak: "Leaks the answer" };

const setFocus = (focus: Focus) => useChoices.setState({ focus });

/** A figure that opens the rows behind it. */
export function FocusButton({ focus, about, text }: { focus: Focus; about: string; text: string }) {
  const isOpen = useChoices((state) => JSON.stringify(state.focus) === JSON.stringify(focus));
  function open() {
    setFocus(focus);
    const list = document.getElementById(LIST_ID)!;
    list.focus({ preventScroll: true });
    list.closest("section")!.scrollIntoView({ block: "nearest" });
  }
  const label = `${text}: the worst rows of ${focus.model}, ${about}`;
  return (
    <button type="button" className="link" aria-label={label} aria-current={isOpen} onClick={open}>
      {text}
    </button>
  );
}

function WorstRow({ model, row, question, reference, sentenceBleu, dpts, faults }: JudgedRow & { model: string }) {
  function ask() {
    chooseModel(model);
    sendToAsk(row);
  }
  const compare = () => sendToGrammar({ a: question, b: reference, subject: row.entities[0].label });
  return (
    <li>
      <p className="hint">
        <PathText row={row} />
      </p>
      <dl>
        <dt>Model</dt>
        <dd className="written">{question}</dd>
        <dt>Gold</dt>
        <dd>{reference}</dd>
      </dl>
      <div className="cluster">
        <span className="hint">
          BLEU {formatScore(sentenceBleu)} · DPTS {formatScore(dpts)}
        </span>
        {faults.map((fault) => (
          <span key={fault} className="badge">
            {FAULTS[fault]}
          </span>
        ))}
        <span className="cluster row-actions">
          <button type="button" className="link" onClick={ask}>
            Open in Ask
          </button>
          <button type="button" className="link" onClick={compare}>
            Compare trees
          </button>
        </span>
      </div>
    </li>
  );
}

export function WorstCard({ report: { models, slices } }: { report: Report }) {
  const focus = useChoices((state) => state.focus);
  // A focus can outlast its model or its slice.
  const index = Math.max(
    0,
    models.findIndex(({ name }) => name === focus?.model),
  );
  const model = models[index].name;
  const slice =
    focus && "slice" in focus && slices.find(({ group, name }) => group === focus.group && name === focus.slice);
  const fault = focus && "fault" in focus ? focus.fault : "all";
  const rows = slice ? slice.models[index].worst : models[index].worst[fault];
  const table = () => [
    ["Model", "Subject", "Relations", "Answer", "Question", "Gold", "Sentence BLEU", "DPTS", "Faults"],
    ...rows.map(({ row, question, reference, sentenceBleu, dpts, faults }) => [
      model,
      row.entities[0].label,
      row.relations.join(" > "),
      row.entities.at(-1)!.label,
      question,
      reference,
      points(sentenceBleu),
      points(dpts),
      faults.map((own) => FAULTS[own]).join(", "),
    ]),
  ];
  return (
    <Card
      title="Worst rows"
      caption="The lowest sentence BLEU first. A good question in other words scores low too, so read them."
      actions={<CsvButton name="Worst rows" rows={table} />}
    >
      {models.length > 1 && (
        <Select
          inline
          label="Model"
          value={model}
          options={models.map(({ name }) => [name, name])}
          onChange={(name) => setFocus({ ...(focus ?? { fault }), model: name })}
        />
      )}
      <Chips
        label="Which rows"
        titles={{ all: "All rows", ...FAULTS, ...(slice && { slice: slice.name }) }}
        value={slice ? "slice" : fault}
        onChange={(chosen) => chosen !== "slice" && setFocus({ model, fault: chosen })}
      />
      <div id={LIST_ID} className="worst-rows" role="group" aria-label={`The worst rows of ${model}`} tabIndex={0}>
        <ol className="plain-list" key={JSON.stringify(focus)}>
          {rows.map((judged, place) => (
            <WorstRow key={place} model={model} {...judged} />
          ))}
        </ol>
        {rows.length === 0 && <p className="empty">No question of {model} has this fault.</p>}
      </div>
    </Card>
  );
}
