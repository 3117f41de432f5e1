import type { DataFile, Split } from "../../../data/dataset.ts";
import type { DataSummary } from "../../../data/summary.ts";
import type { Cell } from "../../../lab/csv.ts";
import { formatCount, withoutOptions } from "../../format.ts";
import { changeSplit } from "../../store/data.ts";
import type { TableToChoose } from "./ColumnsCard.tsx";
import { SPLIT_TITLES } from "./splitTitles.ts";

function SplitSelect({ file }: { file: DataFile }) {
  return (
    <select
      aria-label={`Split of ${file.name}`}
      value={file.split ?? ""}
      onChange={({ target }) => changeSplit({ files: { [file.name]: (target.value as Split) || undefined } })}
    >
      <option value="">Divide it</option>
      {Object.entries(SPLIT_TITLES).map(([split, title]) => (
        <option key={split} value={split}>
          {title}
        </option>
      ))}
    </select>
  );
}

const readingOf = ({ columns = [] }: DataFile) =>
  columns.map(({ heading, field = "not used" }) => (heading === field ? heading : `${heading} → ${field}`)).join(", ");

/** The table's cells, for export. */
export const fileCells = ({ files, passedOver }: DataSummary): Cell[][] => [
  ["file", "read as", "rows", "named ids", "split", "columns", "reason"],
  ...files.map((file) => [file.name, file.format, file.rows, file.names ?? "", file.split ?? "", readingOf(file), ""]),
  ...passedOver.map(({ file, reason }) => [file, "passed over", 0, "", "", "", withoutOptions(reason)]),
];

/** How each file was read, and why any was passed over. */
export function FileTable({
  summary: { files, passedOver, questions },
  onChooseColumns,
}: {
  summary: DataSummary;
  onChooseColumns(table: TableToChoose): void;
}) {
  const chooseButton = ({ preview, ...table }: Omit<TableToChoose, "preview"> & Pick<DataFile, "preview">) =>
    preview && (
      <button
        type="button"
        className="link"
        aria-label={`Choose columns of ${table.name}`}
        onClick={() => onChooseColumns({ ...table, preview })}
      >
        Choose columns
      </button>
    );
  return (
    <div className="file-table" role="group" aria-label="Files" tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th>File</th>
            <th>Read as</th>
            <th className="number">Rows</th>
            {questions > 0 && <th>Split</th>}
          </tr>
        </thead>
        <tbody>
          {files.map((file, index) => (
            <tr key={index}>
              <td className="file-name">{file.name}</td>
              <td>
                {file.format}
                {file.names ? `, naming ${formatCount(file.names)} ids` : ""}
                <p className="file-columns">
                  {readingOf(file)} {chooseButton(file)}
                </p>
              </td>
              <td className="number">{formatCount(file.rows)}</td>
              {questions > 0 && <td>{file.questions && <SplitSelect file={file} />}</td>}
            </tr>
          ))}
          {passedOver.map(({ file, reason, preview }, index) => (
            <tr key={index}>
              <td className="file-name">{file}</td>
              <td colSpan={questions > 0 ? 3 : 2}>
                Passed over
                <p className="file-columns">
                  {withoutOptions(reason)} {chooseButton({ name: file, preview })}
                </p>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
