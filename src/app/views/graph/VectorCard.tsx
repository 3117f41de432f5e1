import { useEffect, useRef, useState } from "react";
import type { NodeInfo } from "../../../lab/graphExplorer.ts";
import type { Neighbour, VectorReport } from "../../../lab/graphVectors.ts";
import { BarList } from "../../charts/BarList.tsx";
import { LineChart, type Point } from "../../charts/LineChart.tsx";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { ExportableChart, SvgButton } from "../../components/ExportableChart.tsx";
import { Field } from "../../components/fields.tsx";
import { JobProgress } from "../../components/JobProgress.tsx";
import { Stats } from "../../components/Stats.tsx";
import { useWidth } from "../../components/useWidth.ts";
import { formatDuration, formatPercent, plural } from "../../format.ts";
import { centreOn, whileOpen, type OpenGraph } from "./graphStore.ts";
import { learnVectors, stopLearning, useVectors } from "./vectorStore.ts";

const EQUATION = String.raw`D(s, r, o) = \lVert E_s + R_r - E_o \rVert_2 \qquad
\text{loss} = \max\bigl(0,\; 1 + D(s, r, o) - D(s', r, o')\bigr)`;
const MOST_EPOCHS = 10_000;

function TrainForm({ epochs, again }: { epochs: number; again: boolean }) {
  return (
    <form className="cluster vector-form" action={(form) => void learnVectors(Number(form.get("epochs")))}>
      <Field label="Epochs" inline>
        {(attributes) => (
          <input {...attributes} name="epochs" type="number" min={1} max={MOST_EPOCHS} required defaultValue={epochs} />
        )}
      </Field>
      <button className={again ? "button" : "button primary"}>{again ? "Train again" : "Train TransE"}</button>
    </form>
  );
}

function Progress() {
  const { run, progress } = useVectors();
  if (!run || !progress) return null;
  const { stage, share, losses, secondsLeft } = progress;
  const left = secondsLeft === undefined ? "" : `, ${formatDuration(secondsLeft)} left`;
  const epoch = Math.min(losses.length + 1, run.epochs);
  const text = stage === "training" ? `Epoch ${epoch} of ${run.epochs}${left}` : "Ranking the held-out triples";
  return <JobProgress text={text} share={share} onCancel={stopLearning} />;
}

function LossCurve({ losses, epochs }: { losses: number[]; epochs: number }) {
  const [ref, width] = useWidth();
  const points = losses.map((loss, epoch): Point => [epoch + 1, loss]);
  return (
    <div ref={ref} className="stack tight">
      <h3>Loss</h3>
      <ExportableChart name="TransE loss">
        <LineChart
          label="TransE loss by epoch"
          series={[{ name: "loss", colour: "var(--series-1)", points }]}
          width={width}
          height={150}
          xMax={epochs}
          xLabel="epoch"
          fromZero
        />
      </ExportableChart>
    </div>
  );
}

function Scores({ report: { hitsAt10, heldOut } }: { report: VectorReport }) {
  if (!hitsAt10) return <p className="hint">This graph is too small to hold triples out for Hits@10.</p>;
  const { mean, objects, subjects } = hitsAt10;
  return (
    <div className="stack tight">
      <Stats
        values={{
          "Filtered Hits@10": formatPercent(mean),
          "Object hidden": formatPercent(objects),
          "Subject hidden": formatPercent(subjects),
        }}
      />
      <p className="hint">
        How often the hidden end of {plural(heldOut, "held-out triple")} is among the first ten guesses.
      </p>
    </div>
  );
}

function Neighbours({ graph, centre, report }: { graph: OpenGraph; centre: NodeInfo; report: VectorReport }) {
  const [neighbours, setNeighbours] = useState<Neighbour[]>([]);
  useEffect(() => {
    void whileOpen(graph, async () => setNeighbours((await graph.api.neighbourhood(centre.node)) ?? []));
  }, [graph, centre.node, report]);
  const frame = useRef<HTMLDivElement>(null);
  const bars = neighbours.map(({ node, name, cosine }) => ({
    label: name,
    share: Math.max(0, cosine),
    value: cosine.toFixed(2),
    onPick: () => centreOn(node),
  }));
  const title = `Nearest to ${centre.label}, by cosine`;
  return (
    <div className="stack tight" ref={frame}>
      <div className="card-heading neighbour-heading">
        <h3 className="truncate">{title}</h3>
        <div className="cluster">
          <CsvButton
            name="Nearest entities"
            rows={() => [["entity", "cosine"], ...neighbours.map(({ name, cosine }) => [name, cosine])]}
          />
          <SvgButton name="Nearest entities" within={frame} />
        </div>
      </div>
      <BarList name={title} bars={bars} />
    </div>
  );
}

export function VectorCard({ graph, centre }: { graph: OpenGraph; centre: NodeInfo }) {
  const { run, progress, report } = useVectors();
  const losses = progress?.losses ?? report?.losses;
  const epochs = run?.epochs ?? report?.losses.length ?? graph.summary.epochs;
  return (
    <Card
      title="TransE neighbourhood"
      caption="TransE gives each entity a vector, so that subject + relation ≈ object. Entities with like facts lie close."
      equation={EQUATION}
      actions={!run && <TrainForm key={epochs} epochs={epochs} again={Boolean(report)} />}
    >
      <Progress />
      {losses && (
        <div className="columns vector-results">
          {report && <Neighbours graph={graph} centre={centre} report={report} />}
          <div className="stack">
            <LossCurve losses={losses} epochs={epochs} />
            {report && !run && <Scores report={report} />}
          </div>
        </div>
      )}
    </Card>
  );
}
