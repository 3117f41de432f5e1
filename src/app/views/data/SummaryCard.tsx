import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Select } from "../../components/fields.tsx";
import { Notice } from "../../components/Notice.tsx";
import { Stats } from "../../components/Stats.tsx";
import { formatCount, plural } from "../../format.ts";
import { changeSplit, STARTER, type LoadedData } from "../../store/data.ts";
import type { TableToChoose } from "./ColumnsCard.tsx";
import { fileCells, FileTable } from "./FileTable.tsx";
import { SPLIT_TITLES } from "./splitTitles.ts";

interface Props {
  loaded: LoadedData;
  onChooseColumns(table: TableToChoose): void;
}

export function SummaryCard({ loaded: { source, summary, choice }, onChooseColumns }: Props) {
  const { files, splits, questions, repeats, withoutSubject } = summary;
  const notes = [
    source === STARTER && "Model-labelled. Its splits share their phrasings, so its scores compare with nothing else.",
    repeats > 0 && `${plural(repeats, "exact repeat")} left out of the splits.`,
    withoutSubject > 0 &&
      `${plural(withoutSubject, "question")} without the subject’s name, which training leaves out.`,
  ].filter((note) => note !== false);
  return (
    <Card
      title={summary.name}
      className="summary-card"
      actions={
        <>
          <CsvButton name="Files" rows={() => fileCells(summary)} />
          <a className="button primary" href={questions > 0 ? "#train" : "#graph?tab=generate"}>
            {questions > 0 ? "Train on this data" : "Generate questions"}
          </a>
        </>
      }
    >
      <Stats
        values={{
          Rows: formatCount(summary.rows),
          ...(questions > 0 && {
            [SPLIT_TITLES.train]: formatCount(splits.train),
            [SPLIT_TITLES.valid]: formatCount(splits.valid),
            [SPLIT_TITLES.test]: formatCount(splits.test),
          }),
          Relations: formatCount(summary.relationCount),
          Skipped: formatCount(summary.skippedCount),
        }}
      />
      {questions === 0 && (
        <Notice>
          These rows are facts with no questions. Generate questions for all of them, or click one below to ask about
          it.
        </Notice>
      )}
      <FileTable summary={summary} onChooseColumns={onChooseColumns} />
      {questions > 0 && files.some((file) => file.questions && !file.split) && (
        <Select
          inline
          label="Divide"
          hint="Subjects or relations that training never saw make a harder test."
          value={choice.by}
          options={[
            ["random", "at random"],
            ["subject", "by subject"],
            ["relation", "by relation"],
          ]}
          onChange={(by) => changeSplit({ by })}
        />
      )}
      {notes.length > 0 && (
        <ul className="plain-list hint">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      )}
    </Card>
  );
}
