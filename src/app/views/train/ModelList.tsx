import { JOINT_MODEL_NOTICE } from "../../../lab/privacyNotice.ts";
import { Card } from "../../components/Card.tsx";
import { OpenModelButton } from "../../components/ModelControls.tsx";
import { plural } from "../../format.ts";
import { chooseModel } from "../../store/ask.ts";
import { downloadModel, useModels, type ModelEntry } from "../../store/models.ts";
import { deleteWork, findRun } from "../../store/runs.ts";
import { reset, setSettings } from "../../store/trainingActions.ts";
import { canFineTune } from "../../store/trainingForm.ts";
import { DeleteButton } from "./DeleteButton.tsx";

async function fineTune({ name }: ModelEntry) {
  await reset();
  setSettings({ from: name });
  window.scrollTo(0, 0);
}

function ModelItem({ entry }: { entry: ModelEntry }) {
  const { id, name, model, unsaved } = entry;
  const facts = [model.system === "ktg" ? "KTG" : "Joint model", `width ${model.architecture.width}`, model.about.data];
  return (
    <li aria-label={name}>
      <div className="model-name">
        <strong>{name}</strong> {unsaved && <span className="badge">not saved</span>}
        <p className="hint">{[...facts, plural(model.about.steps, "update")].join(" · ")}</p>
        {model.system === "joint" && <p className="hint">{JOINT_MODEL_NOTICE}</p>}
      </div>
      <div className="cluster">
        <a className="button small" href="#ask" onClick={() => chooseModel(name)}>
          Ask
        </a>
        {canFineTune(entry) && (
          <button type="button" className="button small" onClick={() => fineTune(entry)}>
            Fine-tune
          </button>
        )}
        <button type="button" className="button small" onClick={() => downloadModel(entry)}>
          Download
        </button>
        {id && !findRun(id) && <DeleteButton onDelete={() => deleteWork({ id, name })} />}
      </div>
    </li>
  );
}

export function ModelList() {
  const entries = useModels((state) => state.entries);
  return (
    <Card
      title="Models"
      caption="Ask, Graph and Evaluate can use any of them. A downloaded file opens here and on the command line."
      actions={<OpenModelButton />}
    >
      <ul className="plain-list model-list">
        {entries.toReversed().map((entry) => (
          <ModelItem key={entry.name} entry={entry} />
        ))}
      </ul>
    </Card>
  );
}
