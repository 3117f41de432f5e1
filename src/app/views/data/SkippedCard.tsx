import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { plural, withoutOptions } from "../../format.ts";
import type { LoadedData } from "../../store/data.ts";
import { dataWorker } from "../../workers/clients.ts";
import { NameIdsButton } from "./NameIdsButton.tsx";

export function SkippedCard({ loaded: { summary, source } }: { loaded: LoadedData }) {
  const { skipped, skippedCount, skippedForIds } = summary;
  if (skippedCount === 0) return null;
  const cut = skipped.length < skippedCount ? ` These are the first ${skipped.length}; the CSV file has them all.` : "";
  return (
    <Card
      title="Skipped rows"
      caption={`${plural(skippedCount, "row")} could not be read. The rest are loaded.${cut}`}
      actions={
        <>
          {skippedForIds > 0 && <NameIdsButton source={source} />}
          <CsvButton name="Skipped rows" rows={() => dataWorker().skippedTable()} />
        </>
      }
    >
      <div className="file-table" role="group" aria-label="List of skipped rows" tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>File</th>
              <th className="number">Line</th>
              <th>Reason</th>
            </tr>
          </thead>
          <tbody>
            {skipped.map(({ file, line, reason }, index) => (
              <tr key={index}>
                <td className="file-name">{file}</td>
                <td className="number">{line}</td>
                <td>{withoutOptions(reason)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Card>
  );
}
