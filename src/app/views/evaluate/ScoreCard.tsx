import type { Metric } from "../../../lab/evaluation/judge.ts";
import type { ModelReport, Report } from "../../../lab/evaluation/report.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import type { ModelEntry } from "../../store/models.ts";
import { useChoices } from "./evaluationStore.ts";
import { METRIC_TITLES, points, range, systemsOf } from "./systems.ts";
import { Table } from "./Table.tsx";

const METRICS = Object.keys(METRIC_TITLES) as Metric[];
const MEANINGS = { bleu4: "same phrases", meteor: "same word stems", rougeL: "same word order", dpts: "same grammar" };

const BLEU = String.raw`\text{BLEU-4} = \min\!\left(1, e^{1 - r/c}\right) \sqrt[4]{p_1\, p_2\, p_3\, p_4}
  \qquad p_n = \frac{\text{matched } n\text{-grams}}{\text{written } n\text{-grams}}
  \qquad \frac{r}{c} = \frac{\text{gold length}}{\text{written length}}`;

function Verdict({ name, lead: { over, bleu4, interval } }: ModelReport) {
  const isClear = interval[0] > 0 || interval[1] < 0;
  return (
    <li>
      <strong>{name}</strong> is {points(Math.abs(bleu4))} BLEU-4 {bleu4 < 0 ? "below" : "above"} the best baseline, the{" "}
      {over}. {isClear ? "The gap is clear" : "That could be chance"} (95% interval: {range(interval)}).
    </li>
  );
}

export function ScoreCard({ report, entries }: { report: Report; entries: ModelEntry[] }) {
  const systems = systemsOf(report, entries);
  const papers = report.published.filter(({ tokenisation }) => tokenisation === report.tokenisation);
  const otherPapers = report.published.filter((paper) => !papers.includes(paper));
  const paperNote = (rough?: boolean) => (rough ? "published; a rough guide" : "as published");
  const contenders = systems.filter(({ kind }) => kind !== "part");
  const best = (metric: Metric) => Math.max(...contenders.map(({ scores }) => scores[metric]));
  const publishedScore = (paper: Partial<Record<Metric, number>>, metric: Metric) =>
    paper[metric] === undefined ? undefined : points(paper[metric]);
  const table = () => [
    [
      "System",
      "Note",
      ...Object.values(METRIC_TITLES).flatMap((title) => [title, `${title} low`, `${title} high`]),
      "Signature",
    ],
    ...systems.map(({ name, note, scores }) => [
      name,
      note,
      ...METRICS.flatMap((metric) => [scores[metric], ...scores[`${metric}Interval`]].map(points)),
      report.signature,
    ]),
    ...papers.map((paper) => [
      paper.name,
      paperNote(paper.rough),
      ...METRICS.flatMap((metric) => [publishedScore(paper, metric), "", ""]),
      "",
    ]),
  ];
  return (
    <Card
      title="Scores"
      caption="How close each system’s questions are to the data set’s own, from 0 to 100. Under each score is its 95% interval."
      equation={BLEU}
      actions={<CsvButton name="Scores" rows={table} />}
    >
      <Table
        label="Scores by system"
        headings={["System", ...METRICS.map((metric): [string, string] => [METRIC_TITLES[metric], MEANINGS[metric]])]}
      >
        {systems.map(({ name, kind, note, scores }) => (
          <tr key={name} data-kind={kind}>
            <th scope="row">
              {name} <small>{note}</small>
            </th>
            {METRICS.map((metric) => (
              <td key={metric} data-best={kind !== "part" && scores[metric] === best(metric)}>
                <span>{points(scores[metric])}</span> <small>{range(scores[`${metric}Interval`])}</small>
              </td>
            ))}
          </tr>
        ))}
        {papers.map((paper) => (
          <tr key={paper.name}>
            <th scope="row">
              {paper.name} <small>{paperNote(paper.rough)}</small>
            </th>
            {METRICS.map((metric) => (
              <td key={metric}>{publishedScore(paper, metric) ?? "–"}</td>
            ))}
          </tr>
        ))}
      </Table>
      <ul className="plain-list stack tight verdicts">
        {report.models.map((model) => (
          <Verdict key={model.name} {...model} />
        ))}
      </ul>
      {papers.length > 0 && (
        <p className="hint">Published METEOR also matches synonyms and paraphrases, so it is about 2 points higher.</p>
      )}
      {otherPapers.map(({ name, tokenisation }) => (
        <p key={name} className="hint">
          {name} scored these rows in another tokenisation.{" "}
          <button type="button" className="link" onClick={() => useChoices.setState({ tokenisation })}>
            Compare in {tokenisation}
          </button>
        </p>
      ))}
      <p className="hint signature">
        Compare scores only under the same signature: <code>{report.signature}</code>
      </p>
    </Card>
  );
}
