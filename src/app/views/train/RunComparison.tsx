import type { CSSProperties } from "react";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Notice } from "../../components/Notice.tsx";
import type { RunRecord } from "../../runs/runRecord.ts";
import { resultsOf } from "./runResults.ts";
import { settingsTable } from "./runTexts.ts";
import { useShownRuns } from "./shownRuns.ts";

const TITLE = "Comparison";

/** One line for each name, with a cell for each run. */
const linesOf = (columns: Record<string, string>[]): string[][] =>
  Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]);

/** The newest questions for the pinned rows, if all the runs pinned the same. */
function questionLines(runs: RunRecord[]): string[][] {
  if (new Set(runs.map(({ pinnedRows }) => JSON.stringify(pinnedRows))).size > 1) return [];
  return runs[0].pinnedRows.map((row, index) => [
    row.question ?? row.entities[0].label,
    ...runs.map(({ snapshots }) => snapshots.at(-1)?.written[index].question ?? "–"),
  ]);
}

export function RunComparison() {
  const shown = useShownRuns();
  if (shown.length < 2) return null;
  const runs = shown.map(({ run }) => run);
  const groups = Object.entries({
    "Settings that differ": linesOf(runs.map(settingsTable)).filter(([, ...cells]) => new Set(cells).size > 1),
    Results: linesOf(runs.map(resultsOf)).filter(([, ...cells]) => cells.some((cell) => cell !== "–")),
    "Latest questions, beside the gold ones": questionLines(runs),
  }).filter(([, lines]) => lines.length > 0);
  const table = () => [["", ...runs.map(({ name }) => name)], ...groups.flatMap(([, lines]) => lines)];
  return (
    <Card
      title={TITLE}
      caption="Scores are those of the weights that each run keeps. Evaluate scores them on the test split."
      actions={<CsvButton name={TITLE} rows={table} />}
    >
      {new Set(runs.map(({ trainedOn }) => trainedOn)).size > 1 && (
        <Notice tone="warning">These runs were validated on different rows, so their scores do not compare.</Notice>
      )}
      <div className="scroll-x" role="group" aria-label="Runs side by side" tabIndex={0}>
        <table className="run-comparison">
          <thead>
            <tr>
              <td />
              {shown.map(({ run, colour }) => (
                <th key={run.id} scope="col" style={{ "--type": colour } as CSSProperties}>
                  {run.name}
                </th>
              ))}
            </tr>
          </thead>
          {groups.map(([title, lines]) => (
            <tbody key={title}>
              <tr>
                <th scope="rowgroup" colSpan={runs.length + 1}>
                  {title}
                </th>
              </tr>
              {lines.map(([name, ...cells], line) => (
                <tr key={line}>
                  <th scope="row">{name}</th>
                  {cells.map((cell, column) => (
                    <td key={column}>{cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
    </Card>
  );
}
