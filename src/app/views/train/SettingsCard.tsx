import { useEffect, useState } from "react";
import type { DataSummary } from "../../../data/summary.ts";
import { isFineTuning } from "../../../lab/fineTuning.ts";
import { Card } from "../../components/Card.tsx";
import { DataSetSelect } from "../../components/DataControls.tsx";
import { Select } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { formatCount, plural } from "../../format.ts";
import { findModel, useModels } from "../../store/models.ts";
import { isUnderWay, useTraining } from "../../store/training.ts";
import { choosePreset, useCheckedForm, useForm, type CheckedForm } from "../../store/trainingForm.ts";
import { dataWorker } from "../../workers/clients.ts";
import { Experiments } from "./Experiments.tsx";
import { NumberFields } from "./NumberFields.tsx";
import { StageFields } from "./StageFields.tsx";

type Counts = Record<"train" | "valid", number>;

/** Fine-tuning may set fewer rows aside than the loaded split does. */
function useFineTuningCounts(summary: DataSummary | undefined): Counts | undefined {
  const [known, setKnown] = useState<{ summary: DataSummary; counts: Counts }>();
  useEffect(() => {
    if (summary)
      void dataWorker()
        .fineTuningCounts()
        .then((counts) => setKnown({ summary, counts }));
  }, [summary]);
  return known?.summary === summary ? known?.counts : undefined;
}

function describeRows({ questions, rows, splits }: DataSummary, { train, valid }: Counts = splits): string {
  if (questions === 0) return `${plural(rows, "fact")} and no questions. The joint model can write its own to learn.`;
  return `${plural(train, "row")} to train on, ${valid > 0 ? formatCount(valid) : "none"} to validate.`;
}

/** The next run's settings, or those of the run that is under way. */
export function SettingsCard({ summary }: { summary?: DataSummary }) {
  const locked = useTraining(isUnderWay);
  const fixed = useTraining((state) => (locked ? state.run?.settings : undefined));
  const [runFrom, runData] = [useTraining(({ run }) => run?.from), useTraining(({ run }) => run?.dataName)];
  const [typed, checked] = [useForm(), useCheckedForm()];
  const form: CheckedForm = fixed ? { settings: fixed, from: findModel(runFrom), errors: {} } : checked;
  const { system, preset } = form.settings;
  const counts = useFineTuningCounts(isFineTuning(form.from, form.settings) ? summary : undefined);
  const otherData = fixed && runData !== summary?.name ? runData : undefined;
  const modelsLoaded = useModels(({ entries, error }) => entries.length > 0 || Boolean(error));
  const errors = Object.entries(form.errors).filter(([setting]) => setting !== "from" || modelsLoaded);
  return (
    <Card
      title="Settings"
      className="settings-card"
      actions={locked && <span className="hint">Reset to change them</span>}
    >
      <fieldset className="stack" disabled={locked}>
        {otherData ? (
          <Select label="Data set" value="" options={[["", otherData]]} onChange={() => {}} />
        ) : (
          <DataSetSelect hint={summary && describeRows(summary, counts)} />
        )}
        <StageFields form={form} from={fixed ? runFrom : system === "ktg" ? typed.from : undefined} />
        <Select
          label="Preset"
          value={preset}
          options={[
            ["small", "Small: quick on a laptop"],
            ["paper", "Paper: the published size"],
          ]}
          onChange={choosePreset}
        />
        <NumberFields form={form} shown={fixed ? {} : typed} />
        {errors.map(([setting, message]) => (
          <Notice key={setting} tone="error">
            {message}
          </Notice>
        ))}
        {system === "ktg" && <Experiments form={form} summary={otherData ? undefined : summary} />}
      </fieldset>
    </Card>
  );
}
