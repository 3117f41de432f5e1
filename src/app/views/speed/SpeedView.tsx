import { proxy } from "comlink";
import { useState } from "react";
import type { Comparison } from "../../../lab/benchmark.ts";
import { resolveSettings, type TrainingSettings } from "../../../lab/settings.ts";
import { Card } from "../../components/Card.tsx";
import { DataError, DataSetSelect } from "../../components/DataControls.tsx";
import { Select } from "../../components/fields.tsx";
import { JobProgress } from "../../components/JobProgress.tsx";
import { Notice } from "../../components/Notice.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { useLoadedData } from "../../store/data.ts";
import { deviceOptions } from "../../store/device.ts";
import { createJob } from "../../store/job.ts";
import { useTraining } from "../../store/training.ts";
import { connectToData } from "../../workers/clients.ts";
import { SpeedResult } from "./SpeedResult.tsx";
import "./speed.css";

const SIZES = {
  tiny: { width: 16, batchSize: 4 },
  small: { preset: "small" },
  paper: { preset: "paper" },
} satisfies Record<string, Partial<TrainingSettings>>;

type Size = keyof typeof SIZES;

const check = createJob<Comparison>();

function runCheck(size: Size) {
  return check.start("Starting…", async (worker, report) => {
    return worker.checkSpeed(
      resolveSettings(SIZES[size]),
      deviceOptions(),
      await connectToData(),
      proxy((text) => report({ text })),
    );
  });
}

export default function SpeedView() {
  const loaded = useLoadedData();
  const training = useTraining((state) => state.status === "running");
  const { status, result, error } = check.useJob();
  const [size, setSize] = useState<Size>("small");
  const sizes = (Object.keys(SIZES) as Size[]).map((name) => {
    const { width, batchSize } = resolveSettings(SIZES[name]);
    return [name, `Width ${width}, batch ${batchSize} (${name})`] as const;
  });
  return (
    <div className="stack">
      <ViewHeading title="Speed" lead="Our fused kernels against stock TensorFlow.js ops, on this machine." />
      <DataError />
      <div className="speed-layout">
        <Card title="Check" caption="Both take the same few training steps from one seed, on the device in the header.">
          <fieldset className="stack" disabled={Boolean(status)}>
            <DataSetSelect />
            <Select<Size> label="Model size" value={size} options={sizes} onChange={setSize} />
            <button
              type="button"
              className="button primary"
              disabled={!loaded || training}
              onClick={() => runCheck(size)}
            >
              Run the check
            </button>
          </fieldset>
          {training && <Notice>Pause training first: the two would slow each other down.</Notice>}
          {status && <JobProgress {...status} onCancel={check.cancel} />}
          {error && <Notice tone="error">{error}</Notice>}
        </Card>
        {result ? (
          <SpeedResult report={result} />
        ) : (
          <Card title="Result">
            <p className="empty">
              Run the check to see how much faster the fused kernels are here, and whether they compute the same losses.
            </p>
          </Card>
        )}
      </div>
    </div>
  );
}
