import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Icon } from "../../components/Icon.tsx";
import { JobProgress } from "../../components/JobProgress.tsx";
import { Notice } from "../../components/Notice.tsx";
import { plural } from "../../format.ts";
import {
  dismissConflictingKey,
  importing,
  importRatings,
  removeRater,
  replaceKey,
  useRatings,
  type RatedSheet,
} from "./ratingStore.ts";
import { capitalised } from "./systems.ts";
import { Table } from "./Table.tsx";

const ALPHA = String.raw`\alpha = 1 - \frac{\text{mean } (a - b)^2 \text{ between ratings of one question}}
  {\text{mean } (a - b)^2 \text{ between any two ratings}}`;

const fixed = (value?: number) => value?.toFixed(2);

function RaterList({ raters }: Pick<RatedSheet, "raters">) {
  return (
    <ul className="plain-list cluster">
      {raters.map((rater, index) => (
        <li key={index}>
          <button
            type="button"
            className="chip rater"
            aria-label={`Remove ${rater.file}`}
            onClick={() => removeRater(rater)}
          >
            <span className="truncate">{rater.file}</span> <Icon name="close" size={12} />
          </button>
        </li>
      ))}
    </ul>
  );
}

function SheetResult({ raters, summary, error }: RatedSheet) {
  if (!summary) {
    return (
      <div className="stack tight">
        <Notice tone="error">{error}</Notice>
        <RaterList raters={raters} />
      </div>
    );
  }
  const { criteria, systems, agreement } = summary;
  const title = `Ratings of sheet ${raters[0].sheet}`;
  const table = () => [
    ["System", ...criteria.flatMap((name) => [name, `${name} low`, `${name} high`])],
    ...systems.map(({ name, means }) => [
      name,
      ...means.flatMap((own) => [own?.mean, own?.interval[0], own?.interval[1]].map(fixed)),
    ]),
    ["Krippendorff's alpha", ...agreement.flatMap((alpha) => [fixed(alpha), "", ""])],
  ];
  return (
    <div className="stack tight">
      <div className="card-heading">
        <h3>
          Sheet {raters[0].sheet}, {plural(raters.length, "rater")}
        </h3>
        <CsvButton name={title} rows={table} />
      </div>
      <Table label={title} headings={["System", ...criteria.map(capitalised)]}>
        {systems.map(({ name, means }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {means.map((own, column) => (
              <td key={column}>
                <span>{fixed(own?.mean) ?? "–"}</span> <small>{own?.interval.map(fixed).join(" to ")}</small>
              </td>
            ))}
          </tr>
        ))}
        <tr>
          <th scope="row">
            Agreement <small>{raters.length > 1 ? "1 is full, and 0 is chance" : "needs a second rater"}</small>
          </th>
          {agreement.map((alpha, column) => (
            <td key={column}>{fixed(alpha) ?? "–"}</td>
          ))}
        </tr>
      </Table>
      <RaterList raters={raters} />
    </div>
  );
}

export function RatingsCard() {
  const { sheets, conflictingKeys, warning } = useRatings();
  const { status, error } = importing.useJob();
  return (
    <Card
      title="Ratings"
      className="ratings"
      caption="Each system’s mean rating with its 95% interval, and how well the raters agree (Krippendorff’s alpha)."
      equation={ALPHA}
      actions={
        <FileButton pick="files" onPick={importRatings}>
          <Icon name="upload" /> Import filled sheets
        </FileButton>
      }
    >
      {status && <JobProgress {...status} onCancel={importing.cancel} />}
      {error && <Notice tone="error">{error}</Notice>}
      {warning && (
        <Notice tone="warning" onDismiss={() => useRatings.setState({ warning: undefined })}>
          {warning}
        </Notice>
      )}
      {conflictingKeys.map((key, index) => (
        <Notice key={index} tone="warning" onDismiss={() => dismissConflictingKey(key)}>
          The imported key of sheet {key.sheet} differs from the stored one, which stays in use.{" "}
          <button type="button" className="button small" onClick={() => replaceKey(key)}>
            Use the imported key
          </button>
        </Notice>
      ))}
      {sheets.map((rated) => (
        <SheetResult key={rated.sheet} {...rated} />
      ))}
      {sheets.length === 0 && <p className="empty">No ratings yet. Import one file for each rater, as CSV or Excel.</p>}
    </Card>
  );
}
