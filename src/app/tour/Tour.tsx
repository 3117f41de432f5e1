import { useEffect, useRef, useState } from "react";
import { Icon } from "../components/Icon.tsx";
import { useRuns } from "../store/runs.ts";
import { useTraining } from "../store/training.ts";
import { closeTour } from "./borrowing.ts";
import { isFinished, runExperiment, runOf } from "./experiments.ts";
import { goToStop, STOPS } from "./stops.tsx";
import { useTour } from "./tourState.ts";
import "./tour.css";

/** A bar along the foot of the window. The page stays in use behind it. */
export default function Tour({ stop }: { stop: number }) {
  const { title, text, experiment } = STOPS[stop];
  const runName = useTour(({ runNames }) => experiment && runNames[experiment.name]);
  const run = useRuns((state) => experiment && runOf(experiment.name, state));
  const playing = useTraining(
    ({ status, run }) => status === "starting" || (status === "running" && run?.name === runName),
  );
  const [preparing, setPreparing] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [stop]);

  const pending = isFinished(run) ? undefined : experiment;
  const busy = pending !== undefined && (preparing || playing);
  const isLast = stop === STOPS.length - 1;

  async function goOn() {
    if (busy) return;
    if (!pending) return isLast ? closeTour() : goToStop(stop + 1);
    setPreparing(true);
    await runExperiment(pending.name).finally(() => setPreparing(false));
  }

  let action = isLast ? "Finish" : "Next";
  if (pending) action = busy ? "Training…" : run && !run.ending ? "Go on training" : pending.button;
  return (
    <aside className="card tour" aria-label="Guided tour">
      <div className="tour-text" aria-live="polite">
        <h2 tabIndex={-1} ref={heading}>
          <span className="badge">
            {stop + 1} of {STOPS.length}
          </span>{" "}
          {title}
        </h2>
        <p>{run && !pending ? experiment?.result(run) : text}</p>
      </div>
      <div className="cluster end">
        {stop > 0 && (
          <button type="button" className="button quiet" onClick={() => goToStop(stop - 1)}>
            Back
          </button>
        )}
        {/* A disabled button would lose the focus, and with it the keyboard's place. */}
        <button type="button" className="button primary" aria-disabled={busy} onClick={goOn}>
          {action}
        </button>
      </div>
      <button type="button" className="button quiet tour-close" aria-label="Leave the tour" onClick={closeTour}>
        <Icon name="close" />
      </button>
      {busy && <progress value={run ? run.progress.step / run.totalSteps : 0} aria-label="The tour’s training" />}
    </aside>
  );
}
