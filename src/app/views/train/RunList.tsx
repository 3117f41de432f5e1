import { memo, type CSSProperties } from "react";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { RunRecord } from "../../runs/runRecord.ts";
import { RUN_EXTENSION } from "../../store/models.ts";
import { compareRun, deleteWork, dismissRunsError, exportRun, importRuns, useRuns } from "../../store/runs.ts";
import { statusOf } from "../../store/runSupervisor.ts";
import { useTraining, type TrainingState } from "../../store/training.ts";
import { openRun, reset } from "../../store/trainingActions.ts";
import { DeleteButton } from "./DeleteButton.tsx";
import { resultsOf } from "./runResults.ts";
import { describeRun, settingsTable, STATUS_TEXTS } from "./runTexts.ts";
import { MOST_COMPARED, useShownRuns } from "./shownRuns.ts";

const COLUMNS = ["Validation BLEU-4", "Updates", "Time"];

interface RunRowProps {
  run: RunRecord;
  /** Set for the run in view. */
  status?: TrainingState["status"];
  /** Set while its curves are drawn. */
  colour?: string;
  full: boolean;
}

async function remove(run: RunRecord) {
  if (useTraining.getState().run?.id === run.id) await reset();
  await deleteWork(run);
}

const RunRow = memo(function RunRow({ run, status, colour, full }: RunRowProps) {
  const results = resultsOf(run);
  return (
    <tr aria-label={run.name}>
      <td>
        <input
          type="checkbox"
          aria-label={`Compare ${run.name}`}
          style={{ accentColor: colour } as CSSProperties}
          checked={Boolean(colour)}
          disabled={Boolean(status) || (full && !colour)}
          onChange={(event) => compareRun(run.id, event.target.checked)}
        />
      </td>
      <th scope="row" className="run-name">
        <strong>{run.name}</strong> {status && <span className="badge">in view</span>}
        <p className="hint">{describeRun(run)}</p>
      </th>
      <td>{STATUS_TEXTS[status ?? statusOf(run)]}</td>
      {COLUMNS.map((column) => (
        <td key={column} className="number" data-label={column}>
          {results[column]}
        </td>
      ))}
      <td className="run-actions">
        <div className="cluster">
          <button type="button" className="button small" disabled={Boolean(status)} onClick={() => openRun(run)}>
            Open
          </button>
          <button type="button" className="button small" onClick={() => exportRun(run)}>
            Export
          </button>
          <DeleteButton onDelete={() => remove(run)} />
        </div>
      </td>
    </tr>
  );
});

function tableOf(runs: RunRecord[]) {
  const lines = runs.map((run) => ({ Run: run.name, ...settingsTable(run), ...resultsOf(run) }));
  return [Object.keys(lines[0]), ...lines.map(Object.values)];
}

export function RunList() {
  const { runs, compared, error } = useRuns();
  const { run: inView, status } = useTraining();
  const shown = useShownRuns();
  const actions = (
    <>
      {runs.length > 0 && <CsvButton name="Runs" rows={() => tableOf(runs)} />}
      <FileButton pick="file" accept={RUN_EXTENSION} onPick={importRuns}>
        <Icon name="upload" /> Import a run
      </FileButton>
    </>
  );
  return (
    <Card
      title="Runs"
      caption="Saved in this browser as they go. Tick runs to overlay their curves and compare them. Open one to resume it, or to train again with its settings. An exported run holds training rows, so share it only where you would share the data."
      actions={actions}
    >
      {error && (
        <Notice tone="error" onDismiss={dismissRunsError}>
          {error}
        </Notice>
      )}
      {runs.length === 0 ? (
        <p className="hint">No runs yet.</p>
      ) : (
        <table className="run-list">
          <thead>
            <tr>
              <th>
                <span className="visually-hidden">Compare</span>
              </th>
              <th>Run, and what it changed</th>
              <th>State</th>
              {COLUMNS.map((column) => (
                <th key={column} className="number">
                  {column}
                </th>
              ))}
              <th>
                <span className="visually-hidden">Actions</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {runs.toReversed().map((run) => (
              <RunRow
                key={run.id}
                run={run}
                status={run.id === inView?.id ? status : undefined}
                colour={shown.find((other) => other.run.id === run.id)?.colour}
                full={compared.length >= MOST_COMPARED}
              />
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
