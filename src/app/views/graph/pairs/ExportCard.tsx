import { useState } from "react";
import type { Format } from "../../../../lab/pairs/formats.ts";
import { Card } from "../../../components/Card.tsx";
import { Checkbox, Select } from "../../../components/fields.tsx";
import { Icon } from "../../../components/Icon.tsx";
import { JobProgress } from "../../../components/JobProgress.tsx";
import { Notice } from "../../../components/Notice.tsx";
import { cancelExport, exportPairs, useExport } from "./exportStore.ts";
import { usePairs } from "./pairStore.ts";

const FORMATS: [Format, string][] = [
  ["csv", "CSV"],
  ["jsonl", "JSON Lines"],
  ["simplequestions", "SimpleQuestions"],
  ["pathquestion", "PathQuestion"],
];
const HINTS: Partial<Record<Format, string>> = {
  csv: "Holds every value, and opens in a spreadsheet.",
  jsonl: "Holds every value.",
  simplequestions: "One hop, a line for each answer. No ids, descriptions or flags.",
  pathquestion: "No ids, descriptions or flags.",
};

export function ExportCard() {
  const { counts, run } = usePairs();
  const { share, outcome, omission, error } = useExport();
  const [format, setFormat] = useState<Format>("csv");
  const [withoutFlagged, setWithoutFlagged] = useState(false);
  return (
    <Card title="Export">
      <Select<Format> label="Format" hint={HINTS[format]} value={format} options={FORMATS} onChange={setFormat} />
      <Checkbox
        label="Leave out flagged pairs that are not reviewed"
        checked={withoutFlagged}
        onChange={setWithoutFlagged}
      />
      {share === undefined ? (
        <button
          type="button"
          className="button"
          disabled={!counts?.all || Boolean(run)}
          onClick={() => exportPairs(format, !withoutFlagged)}
        >
          <Icon name="download" /> Export
        </button>
      ) : (
        <JobProgress text="Writing the file…" share={share} onCancel={cancelExport} />
      )}
      <p className="hint" role="status" aria-label="Export" hidden={!outcome}>
        {outcome}
      </p>
      {omission && <Notice tone="warning">{omission}</Notice>}
      {error && <Notice tone="error">{error}</Notice>}
    </Card>
  );
}
