import { DataError } from "../../components/DataControls.tsx";
import { FileButton } from "../../components/FileButton.tsx";
import { Icon } from "../../components/Icon.tsx";
import { JobProgress } from "../../components/JobProgress.tsx";
import { ModelError } from "../../components/ModelControls.tsx";
import { Notice } from "../../components/Notice.tsx";
import { ViewHeading } from "../../components/ViewHeading.tsx";
import { formatCount, plural } from "../../format.ts";
import { cancelOpening, openFiles, useData, type LoadedData } from "../../store/data.ts";
import { useLinking } from "../../wikidata/linking.ts";
import { LinkingProgress } from "../../wikidata/LinkingProgress.tsx";
import { CentreCard } from "./CentreCard.tsx";
import { FurtherCard } from "./FurtherCard.tsx";
import "./graph.css";
import { openStarter, useGraphOfLoadedData } from "./graphData.ts";
import { cancelReading, dismissError, useGraph, type OpenGraph } from "./graphStore.ts";
import { PairsPanel } from "./pairs/PairsPanel.tsx";
import { QueryCard } from "./QueryCard.tsx";
import { SelectorCard } from "./SelectorCard.tsx";
import { VectorCard } from "./VectorCard.tsx";

const TABS = [
  ["explore", "Explore an entity"],
  ["generate", "Generate for the whole graph"],
] as const;

function Source({ graph: { summary } }: { graph: OpenGraph }) {
  const { name, isStarter, triples, entities, relations } = summary;
  return (
    <p className="graph-source hint" role="status" aria-label="Open graph">
      <strong className="truncate">
        {name} {isStarter && "(model-labelled)"}
      </strong>
      {plural(triples, "triple")} · {formatCount(entities)} {entities === 1 ? "entity" : "entities"} ·{" "}
      {plural(relations, "relation")}
    </p>
  );
}

function ReadingProblems({ data: { summary } }: { data: LoadedData }) {
  const problems = [
    summary.skippedCount > 0 && plural(summary.skippedCount, "row"),
    summary.passedOver.length > 0 && plural(summary.passedOver.length, "file"),
  ].filter(Boolean);
  if (problems.length === 0) return null;
  return (
    <Notice tone="warning">
      {problems.join(" and ")} could not be read. <a href="#data">Data says why.</a>
    </Notice>
  );
}

export default function GraphView() {
  const { graph, picture, reader, error, tab } = useGraph();
  const { status, failed } = useData();
  const linking = useLinking((state) => state.status);
  useGraphOfLoadedData();
  return (
    <div className="stack">
      <ViewHeading title="Graph" lead="Ask about one entity of a knowledge graph, or turn all of it into questions.">
        <div className="cluster graph-open">
          {graph && <Source graph={graph} />}
          {!graph?.summary.isStarter && (graph || !(reader || status)) && (
            <button type="button" className="button quiet" onClick={openStarter}>
              Use the starter graph
            </button>
          )}
          <FileButton pick="files" onPick={openFiles}>
            <Icon name="upload" /> Open your graph
          </FileButton>
        </div>
      </ViewHeading>
      {status && !reader && (
        <div className="card">
          <JobProgress {...status} onCancel={cancelOpening} />
        </div>
      )}
      {linking && (
        <div className="card">
          <LinkingProgress {...linking} />
          <p className="hint">Generating waits for this look-up. If you cancel it, what was found is kept.</p>
        </div>
      )}
      {reader && (
        <div className="card">
          <JobProgress text="Indexing the graph…" onCancel={cancelReading} />
        </div>
      )}
      <DataError />
      {failed?.problem.preview && (
        <p>
          <a href="#data">Choose the file’s columns in Data.</a>
        </p>
      )}
      <ModelError />
      {error && (
        <Notice tone="error" onDismiss={dismissError}>
          {error}
        </Notice>
      )}
      {graph && <ReadingProblems data={graph.data} />}
      {graph && (
        <div className="graph-tabs" role="group" aria-label="Task">
          {TABS.map(([name, title]) => (
            <button
              key={name}
              type="button"
              aria-pressed={tab === name}
              onClick={() => useGraph.setState({ tab: name })}
            >
              {title}
            </button>
          ))}
        </div>
      )}
      {graph && tab === "generate" && <PairsPanel graph={graph} />}
      {graph && picture && tab === "explore" && (
        <>
          <div className="graph-layout">
            <CentreCard graph={graph} picture={picture} />
            <div className="graph-side">
              <QueryCard picture={picture} />
              <FurtherCard />
            </div>
          </div>
          <SelectorCard picture={picture} />
          <VectorCard graph={graph} centre={picture.centre} />
        </>
      )}
    </div>
  );
}
