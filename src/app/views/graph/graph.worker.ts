import { expose } from "comlink";
import { openData } from "../../../lab/data.ts";
import {
  graphOf,
  indexRows,
  relationCounts,
  sizeOf,
  type Expansion,
  type Graph,
  type KnowledgeBase,
} from "../../../lab/graph.ts";
import * as explorer from "../../../lab/graphExplorer.ts";
import {
  learnVectors,
  neighbourhood,
  TRANSE_EPOCHS,
  type GraphVectors,
  type VectorProgress,
  type VectorReport,
} from "../../../lab/graphVectors.ts";
import { resolveGraphId } from "../../storage/graphScope.ts";
import { loadAsset } from "../../workers/assets.ts";
import { askData } from "../../workers/dataPort.ts";
import { pairHost, type PairHost } from "./pairs/pairHost.ts";
import { loadPairSettings } from "./pairs/pairSettings.ts";

/** Training returns to the page this often, so that a click in between is answered at once. */
const SLICE_MS = 40;
/** An epoch of so few triples teaches little and costs little, so more are run, and without being asked. */
const SMALL_GRAPH = { triples: 2000, epochs: 200 };

const STARTER_FILE = "starter/graph.csv";
/** His first question has a direct constraint and a chain, so it shows what a centre graph is for. */
const STARTER_CENTRE = "Pierre Curie";

interface NamedIndex {
  name: string;
  index: KnowledgeBase;
}

/** The loaded data, over a port to its worker, or the starter graph. */
export type GraphSource = MessagePort | "starter";

// A worker holds one graph for its whole life.
let graph: Graph;
let learning: ReturnType<typeof learnVectors> | undefined;
let vectors: GraphVectors | undefined;

async function readSource(source: GraphSource): Promise<NamedIndex> {
  if (source !== "starter") return askData(source, (data) => data.exportGraph());
  const { rows } = await openData([{ name: STARTER_FILE, bytes: await loadAsset(STARTER_FILE) }]);
  return { name: "Starter graph", index: indexRows(rows) };
}

const api = {
  async open(source: GraphSource) {
    const { name, index } = await readSource(source);
    graph = graphOf(index);
    const graphId = await resolveGraphId(graph, name);
    Object.assign(api, await pairHost(graph, graphId));
    const size = sizeOf(graph);
    const small = size.triples <= SMALL_GRAPH.triples;
    return {
      name,
      graphId,
      pairSettings: await loadPairSettings(graphId),
      isStarter: source === "starter",
      ...size,
      relationCounts: relationCounts(graph),
      hasDescriptions: graph.entities.some((entity) => entity.description),
      small,
      epochs: small ? SMALL_GRAPH.epochs : TRANSE_EPOCHS,
      firstCentre: source === "starter" ? explorer.nodeNamed(graph, STARTER_CENTRE)! : explorer.firstCentre(graph),
    };
  },

  nodeNamed: (name: string) => explorer.nodeNamed(graph, name),
  search: (text: string) => explorer.search(graph, text),
  /** A centre's picture with a question already made, to be shown together. */
  startAt(centre: number, expansion: Expansion) {
    const edges = explorer.suggestEdges(graph, centre, expansion, 0);
    const question = edges.length > 0 ? explorer.questionOf(graph, { centre, expansion, edges }) : undefined;
    return { picture: explorer.picture(graph, centre, expansion), chosen: edges, question };
  },
  suggestEdges: (centre: number, expansion: Expansion, turn: number) =>
    explorer.suggestEdges(graph, centre, expansion, turn),
  questionOf: (choice: explorer.EdgeChoice) => explorer.questionOf(graph, choice),
  furtherQuestions: (choice: explorer.EdgeChoice) => explorer.furtherQuestions(graph, choice),

  startLearning(epochs: number) {
    learning = learnVectors(graph, { seed: 1, epochs });
  },

  /** Gives neither if learning was stopped. */
  continueLearning(): { progress?: VectorProgress; report?: VectorReport } {
    const until = performance.now() + SLICE_MS;
    while (learning) {
      const { done, value } = learning.next();
      if (done) return { report: (vectors = value).report };
      if (performance.now() >= until) return { progress: value };
    }
    return {};
  },

  stopLearning() {
    learning = undefined;
  },

  neighbourhood: (node: number) => vectors && neighbourhood(graph, vectors, node),
};

export type GraphApi = typeof api & PairHost;
export type GraphSummary = Awaited<ReturnType<GraphApi["open"]>>;

expose(api);
