import { useState } from "react";
import { isBareIdReason } from "../../../lab/data.ts";
import { DataError } from "../../components/DataControls.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { dismissDataError, useData, useLoadedData, type DataSource } from "../../store/data.ts";
import { ColumnsCard, type TableToChoose } from "./ColumnsCard.tsx";
import { ContentCards } from "./ContentCards.tsx";
import { NameIdsButton } from "./NameIdsButton.tsx";
import { RowList } from "./RowList.tsx";
import { SkippedCard } from "./SkippedCard.tsx";
import { SourceCard } from "./SourceCard.tsx";
import { SummaryCard } from "./SummaryCard.tsx";
import { WikidataCard } from "./WikidataCard.tsx";
import "./data.css";

/** What the user can do about a file that could not be used. */
function WayOut() {
  const failed = useData((state) => state.failed);
  if (!failed) return null;
  const { file, reason, preview } = failed.problem;
  if (preview) return <ColumnsCard source={failed.source} table={{ name: file, preview }} onClose={dismissDataError} />;
  return (
    isBareIdReason(reason) && (
      <div className="cluster">
        <NameIdsButton source={failed.source} />
        <p className="hint">This sends the file’s ids to wikidata.org.</p>
      </div>
    )
  );
}

export default function DataView() {
  const loaded = useLoadedData();
  const hasFailed = useData((state) => Boolean(state.failed));
  const [choosing, setChoosing] = useState<{ source: DataSource; table: TableToChoose }>();
  function chooseColumns(table: TableToChoose) {
    dismissDataError();
    setChoosing({ source: loaded!.source, table });
  }
  return (
    <div className="stack">
      <ViewHeading
        title="Data"
        lead="Facts to ask about, and questions for the model to learn from and be scored on."
      />
      <DataError />
      <WayOut />
      {choosing && choosing.source === loaded?.source && !hasFailed && (
        <ColumnsCard key={choosing.table.name} {...choosing} onClose={() => setChoosing(undefined)} />
      )}
      <div className="data-layout">
        <SourceCard />
        {loaded && <SummaryCard loaded={loaded} onChooseColumns={chooseColumns} />}
      </div>
      {loaded && (
        <>
          <SkippedCard loaded={loaded} />
          <ContentCards summary={loaded.summary} />
          <WikidataCard source={loaded.source} />
          <RowList loaded={loaded} />
        </>
      )}
    </div>
  );
}
