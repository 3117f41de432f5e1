import { wrap, type Remote } from "comlink";
import { create } from "zustand";
import type { CentreQuestion, Expansion } from "../../../lab/graph.ts";
import type { CentrePicture, ChosenQuestion } from "../../../lab/graphExplorer.ts";
import { messageOf } from "../../format.ts";
import type { LoadedData } from "../../store/data.ts";
import { keepInLink } from "../../store/link.ts";
import { latestOnly } from "../../workers/latestOnly.ts";
import type { GraphApi, GraphSource, GraphSummary } from "./graph.worker.ts";

export interface OpenGraph {
  api: Remote<GraphApi>;
  worker: Worker;
  summary: GraphSummary;
  /** The data set that it stands for. */
  data: LoadedData;
}

interface GraphState {
  tab: "explore" | "generate";
  /** The entity that a link names, until it is the centre. */
  linked?: string;
  graph?: OpenGraph;
  /** The worker that is opening a graph. The open graph stays until it succeeds. */
  reader?: Worker;
  error?: string;
  picture?: CentrePicture;
  /** Positions among the picture's edges. */
  chosen: number[];
  /** How many questions have been suggested for this picture. */
  suggestions: number;
  question?: ChosenQuestion;
  further?: CentreQuestion[];
}

export const useGraph = create<GraphState>(() => ({ tab: "explore", chosen: [], suggestions: 0 }));

const showError = (error: unknown) => useGraph.setState({ error: messageOf(error) });
export const dismissError = () => useGraph.setState({ error: undefined });

const choiceIn = ({ centre, expansion }: CentrePicture, edges: number[]) => ({ centre: centre.node, expansion, edges });

/** Words the chosen edges. A reply to an earlier choice is dropped. */
const askChosen = latestOnly(async () => {
  const { graph, picture, chosen } = useGraph.getState();
  const update = (state: Partial<GraphState>) => useGraph.getState().chosen === chosen && useGraph.setState(state);
  if (!graph || !picture || chosen.length === 0) return void update({ question: undefined, further: undefined });
  await whileOpen(graph, async () => {
    update({ question: await graph.api.questionOf(choiceIn(picture, chosen)) });
    update({ further: await graph.api.furtherQuestions(choiceIn(picture, chosen)) });
  });
});

/** Runs calls to a graph's worker and shows their failure. It also ends if the graph is replaced: no reply would come. */
export async function whileOpen<T>(graph: OpenGraph, work: () => Promise<T>): Promise<T | undefined> {
  let unsubscribe = () => {};
  const replaced = new Promise<undefined>((resolve) => {
    unsubscribe = useGraph.subscribe((state) => state.graph !== graph && resolve(undefined));
  });
  return Promise.race([work().catch((error) => void showError(error)), replaced]).finally(unsubscribe);
}

export function chooseEdges(chosen: number[]) {
  useGraph.setState({ chosen });
  void askChosen();
}

/** Past the limit, a new edge takes the place of the oldest. */
export function toggleEdge(edge: number) {
  const { chosen, picture } = useGraph.getState();
  if (chosen.includes(edge)) chooseEdges(chosen.filter((other) => other !== edge));
  else chooseEdges([...chosen, edge].slice(-picture!.mostChosen));
}

export async function suggestQuestion() {
  const { graph, picture, suggestions } = useGraph.getState();
  if (!graph || !picture) return;
  useGraph.setState({ suggestions: suggestions + 1 });
  await whileOpen(graph, async () => {
    const edges = await graph.api.suggestEdges(picture.centre.node, picture.expansion, suggestions);
    if (useGraph.getState().picture === picture) chooseEdges(edges);
  });
}

async function startAt(api: Remote<GraphApi>, centre: number, expansion: Expansion): Promise<Partial<GraphState>> {
  return { ...(await api.startAt(centre, expansion)), further: undefined, suggestions: 1 };
}

export async function centreOn(centre: number, expansion = useGraph.getState().picture!.expansion) {
  const graph = useGraph.getState().graph!;
  await whileOpen(graph, async () => {
    useGraph.setState(await startAt(graph.api, centre, expansion));
    void askChosen();
  });
}

export function cancelReading() {
  useGraph.getState().reader?.terminate();
  useGraph.setState({ reader: undefined });
}

export async function openGraph(source: GraphSource, data: LoadedData) {
  cancelReading();
  const worker = new Worker(new URL("./graph.worker.ts", import.meta.url), { type: "module" });
  const api = wrap<GraphApi>(worker);
  const fail = (error: unknown) => {
    cancelReading();
    showError(error);
  };
  worker.onerror = () => fail(new Error("the graph's worker stopped. Reload the page."));
  useGraph.setState({ reader: worker, error: undefined });
  try {
    const summary = await api.open(source);
    const { linked } = useGraph.getState();
    const centre = linked ? await api.nodeNamed(linked) : undefined;
    const start = await startAt(api, centre ?? summary.firstCentre, "same-type");
    useGraph.getState().graph?.worker.terminate();
    const graph = { api, worker, summary, data };
    useGraph.setState({ ...start, graph, reader: undefined, linked: undefined });
    void askChosen();
  } catch (error) {
    fail(error);
  }
}

async function followLink(link: URLSearchParams) {
  const { graph } = useGraph.getState();
  const linked = link.get("entity") ?? undefined;
  useGraph.setState({
    tab: link.get("tab") === "generate" ? "generate" : "explore",
    linked: graph ? undefined : linked,
  });
  const centre = linked ? await graph?.api.nodeNamed(linked) : undefined;
  if (centre !== undefined) await centreOn(centre);
}

keepInLink("graph", useGraph, {
  write({ tab, linked, graph, picture }) {
    const moved = picture && picture.centre.node !== graph?.summary.firstCentre;
    return { tab: tab === "generate" && tab, entity: linked ?? (moved && (picture.centre.id ?? picture.centre.label)) };
  },
  read: (link) => void followLink(link),
});
