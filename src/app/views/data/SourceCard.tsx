import { downloadSize, PUBLIC_DATA, type PublicDataName } from "../../../lab/downloads.ts";
import { Card } from "../../components/Card.tsx";
import { DataSetSelect } from "../../components/DataControls.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Icon } from "../../components/Icon.tsx";
import { JobProgress } from "../../components/JobProgress.tsx";
import { cancelOpening, openFiles, openSource, useData } from "../../store/data.ts";
import { usePause } from "../../wikidata/client.ts";

const DOWNLOADS = Object.entries(PUBLIC_DATA);

function Downloads() {
  const sizes = DOWNLOADS.map(([, data]) => Math.round(downloadSize(data) / 1e6));
  return (
    <fieldset className="downloads">
      <legend>Download a benchmark</legend>
      {DOWNLOADS.map(([name, { title, credit }]) => (
        <button
          key={name}
          type="button"
          className="button"
          title={credit}
          onClick={() => openSource({ name: title, files: [], download: name as PublicDataName })}
        >
          <Icon name="download" size={14} /> {title}
        </button>
      ))}
      <p className="hint">About {sizes.join(" and ")} MB, fetched once from GitHub and checked.</p>
    </fieldset>
  );
}

export function SourceCard() {
  const status = useData((state) => state.status);
  const pause = usePause();
  return (
    <Card title="Open data">
      <div className="drop-zone">
        <Icon name="upload" size={26} />
        <strong>Drop files or a folder anywhere</strong>
        <p className="hint">
          CSV, Excel, JSON, Turtle, SPARQL results, Neo4j exports, the benchmarks’ files, or a triple a line. Zipped or
          not.
        </p>
        <div className="cluster">
          <FileButton pick="files" onPick={openFiles}>
            Choose files
          </FileButton>
          <FileButton pick="folder" onPick={openFiles}>
            Choose a folder
          </FileButton>
        </div>
      </div>
      {status && <JobProgress {...status} text={pause ?? status.text} onCancel={cancelOpening} />}
      <DataSetSelect />
      <Downloads />
    </Card>
  );
}
