import { useEffect, type CSSProperties } from "react";
import type { CentrePicture } from "../../../lab/graphExplorer.ts";
import { BarChart } from "../../charts/BarList.tsx";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Select } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { PathText } from "../../components/PathText.tsx";
import { formatScore } from "../../format.ts";
import { useModels } from "../../store/models.ts";
import { GraphRun } from "./GraphRun.tsx";
import { useGraph } from "./graphStore.ts";
import { useIsTraining } from "./runStore.ts";
import { holdContests, pathsIn, trainJointModel, useSelector, type Contest } from "./selectorStore.ts";

const EQUATION = String.raw`\mathrm{EB}(y) = \frac{\sum_k n_k \,\mathrm{sBLEU}(y, t_k)}{\sum_k n_k}
\qquad t_k \text{: the path's mined templates, seen } n_k \text{ times}`;

const CANDIDATES = ["template", "network"] as const;
const EXPORT_WIDTH = 900;

const titleOf = (contest: Contest, candidate: (typeof CANDIDATES)[number]) =>
  candidate === "network" ? "Network" : contest.template.origin === "mined" ? "Mined template" : "Grammar rule";

const scoreText = (score?: number) => (score === undefined ? "no score" : formatScore(score));

function tableOf(contests: Contest[]) {
  const rows = contests.flatMap((contest) =>
    CANDIDATES.map((candidate) => {
      const { question, score } = contest[candidate];
      return [
        contest.row.relations.join(" > "),
        titleOf(contest, candidate),
        question,
        score,
        String(contest.winner === candidate),
      ];
    }),
  );
  return [["relations", "generator", "question", "expected BLEU", "picked"], ...rows];
}

function ContestItem({ contest }: { contest: Contest }) {
  return (
    <li className="contest">
      <p className="hint truncate">
        <PathText row={contest.row} />
      </p>
      {CANDIDATES.map((candidate) => {
        const { question, score } = contest[candidate];
        const picked = contest.winner === candidate;
        return (
          <div
            key={candidate}
            className="candidate"
            data-picked={picked}
            style={{ "--share": `${100 * (score ?? 0)}%` } as CSSProperties}
          >
            <p className="hint">
              {titleOf(contest, candidate)} {picked && <span className="badge">picked</span>}
            </p>
            <p className="hint number">{scoreText(score)}</p>
            <p>{question}</p>
          </div>
        );
      })}
    </li>
  );
}

/** The cards wrap their questions, which SVG cannot. So the exported file is made from bars that are not shown. */
function ExportedBars({ contests }: { contests: Contest[] }) {
  const barsOf = (contest: Contest) =>
    CANDIDATES.map((candidate) => {
      const { question, score } = contest[candidate];
      const value = [contest.winner === candidate && "picked", scoreText(score)].filter(Boolean).join(" · ");
      return { label: `${titleOf(contest, candidate)}: ${question}`, share: score ?? 0, value };
    });
  return (
    <div className="visually-hidden" aria-hidden>
      {contests.map((contest, i) => (
        <BarChart key={i} name={contest.row.relations.join(" › ")} bars={barsOf(contest)} width={EXPORT_WIDTH} />
      ))}
    </div>
  );
}

export function SelectorCard({ picture }: { picture: CentrePicture }) {
  const chosen = useGraph((state) => state.chosen);
  const { model: wanted, contests, error } = useSelector();
  const joint = useModels((state) => state.entries).filter(({ model }) => model.system === "joint");
  const entry = joint.find(({ name }) => name === wanted) ?? joint.at(-1);
  const model = entry?.model;
  const isTraining = useIsTraining("selector");
  useEffect(() => void (model && holdContests(model, pathsIn(picture, chosen))), [model, picture, chosen]);

  const shown = model && contests;
  const actions = (
    <>
      {joint.length > 1 && (
        <Select
          inline
          label="Model"
          value={entry!.name}
          options={joint.map(({ name }) => [name, name])}
          onChange={(model) => useSelector.setState({ model })}
        />
      )}
      {!isTraining && (
        <button type="button" className={entry ? "button" : "button primary"} onClick={trainJointModel}>
          {entry ? "Train another" : "Train a joint model"}
        </button>
      )}
      {shown && <CsvButton name="Selector" rows={() => tableOf(shown)} />}
    </>
  );
  return (
    <Card
      title="Selector"
      caption="For each path, a template and the network both write a question. The higher expected BLEU (the bar) is picked."
      equation={EQUATION}
      actions={actions}
      exportable={Boolean(shown)}
    >
      <GraphRun purpose="selector" />
      {error && <Notice tone="error">{error}</Notice>}
      {!entry && !isTraining && (
        <p className="hint">This needs a joint model. Training one takes only the graph: no questions are needed.</p>
      )}
      {shown && (
        <ul className="plain-list contests" aria-label="Candidates">
          {shown.map((contest, i) => (
            <ContestItem key={i} contest={contest} />
          ))}
        </ul>
      )}
      {shown && <ExportedBars contests={shown} />}
      {shown?.some(({ template }) => template.score === undefined) && (
        <p className="hint">A path with fewer than two training questions has nothing to score against.</p>
      )}
      {shown && model.about.generatedQuestions && (
        <p className="hint">
          {entry!.name} had no questions to learn from, so the grammar rule wrote them, and both generators echo it.
        </p>
      )}
    </Card>
  );
}
