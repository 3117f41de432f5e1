import { proxy } from "comlink";
import { useEffect } from "react";
import { create } from "zustand";
import type { FileProblem } from "../../data/dataset.ts";
import type { Names } from "../../data/names.ts";
import type { DataSummary } from "../../data/summary.ts";
import { messageOf, withoutOptions } from "../format.ts";
import { loadAsset } from "../workers/assets.ts";
import { dataWorker, replaceDataWorker, startDataWorker } from "../workers/clients.ts";
import type { SplitChoice } from "../workers/data.worker.ts";
import type { DataSource } from "./dataSource.ts";
import type { JobStatus } from "./job.ts";

export type { DataSource };

export interface LoadedData {
  source: DataSource;
  choice: SplitChoice;
  summary: DataSummary;
  /** Equal for equal splits of one data set. */
  key: string;
}

interface DataState {
  /** The starter set, those that the server offers, the downloads, and the user's latest files. */
  sources: DataSource[];
  loaded?: LoadedData;
  loading: boolean;
  /** Present while a source is being opened. */
  status?: JobStatus;
  error?: string;
  /** The source that could not be opened, if the user can do something about its file. */
  failed?: { source: DataSource; problem: FileProblem };
}

export type LookUp = (ids: string[], signal: AbortSignal, report: (status: JobStatus) => void) => Promise<Names>;

export const STARTER: DataSource = {
  name: "Starter set",
  files: ["train", "valid", "test"].map((split) => ({ name: `${split}.jsonl`, url: `starter/${split}.jsonl` })),
};

const DEFAULT_CHOICE: SplitChoice = { by: "random", seed: 1, files: {} };
const READING = { text: "Reading…" };
const IDLE = { loading: false, status: undefined };

export const useData = create<DataState>(() => ({ sources: [STARTER], loading: false }));

/** How each source was last split, for when it is loaded again. */
const choices = new WeakMap<DataSource, SplitChoice>();

const keptData = () => import("../storage/keptData.ts");

/** The list holds only the newest source of each kind. */
const kindOf = ({ own, changed, download }: DataSource) => (own ? "own" : changed ? "changed" : download);

function showLoaded(wanted: DataSource, choice: SplitChoice, summary: DataSummary) {
  const source = wanted.name ? wanted : { ...wanted, name: summary.name };
  const key = JSON.stringify([summary.name, summary.files, summary.splits, summary.coverage, choice.by, choice.seed]);
  const isReplaced = (other: DataSource) => other.made || (kindOf(other) && kindOf(other) === kindOf(source));
  useData.setState(({ sources }) => ({
    sources: sources.includes(source) ? sources : [...sources.filter((other) => !isReplaced(other)), source],
    loaded: { source, choice, summary, key },
  }));
  choices.set(source, choice);
  if (source.made) return;
  void keptData().then(({ keep }) => keep({ source: source === STARTER ? undefined : source, choice }));
}

let opening: AbortController | undefined;

export function cancelOpening() {
  opening?.abort();
  useData.setState(IDLE);
}

/** Replaces the loaded data only if all goes well. `lookUp` names the ids that no file names. */
export async function openSource(source: DataSource, chosen?: Partial<SplitChoice>, lookUp?: LookUp) {
  opening?.abort();
  const { signal } = (opening = new AbortController());
  const update = (state: Partial<DataState>) => void (signal.aborted || useData.setState(state));
  const report = (status: JobStatus) => update({ status });
  const onDownload = (share: number) => report(share < 1 ? { text: `Downloading ${source.name}…`, share } : READING);
  const { failed } = useData.getState();
  const choice = { ...DEFAULT_CHOICE, ...choices.get(source), ...chosen };
  const { worker, api } = startDataWorker();
  const ended = new Promise<never>((_, reject) => {
    signal.addEventListener("abort", reject);
    worker.onerror = () => reject(new Error("the data’s worker stopped. Try again, or use a part of the data."));
  });

  update({ loading: true, status: READING, error: undefined, failed: undefined });
  try {
    const naming = lookUp && proxy((ids: string[]) => lookUp(ids, signal, report));
    const problem = await Promise.race([api.read(source, proxy(onDownload), naming), ended]);
    if (problem) {
      update({ error: withoutOptions(problem.reason), failed: { source, problem } });
      return worker.terminate();
    }
    const summary = await Promise.race([api.arrange(source, choice), ended]);
    replaceDataWorker({ worker, api });
    showLoaded(source, choice, summary);
  } catch (error) {
    worker.terminate();
    // The way out is still there after a look-up that has failed.
    update({ error: messageOf(error), failed: lookUp && failed });
  } finally {
    update(IDLE);
  }
}

/** A dropped file has its folders in `relativePath`, and one from the folder picker in `webkitRelativePath`. */
export function openFiles(files: (File & { relativePath?: string })[]) {
  const nameOf = (file: (typeof files)[number]) =>
    (file.relativePath || file.webkitRelativePath || file.name).replace(/^\.?\//, "");
  return openSource({ own: true, files: files.map((file) => ({ name: nameOf(file), file })) });
}

let arranged = Promise.resolve();

/** Gives the loaded rows other splits or other knowledge, without reading them again. Changes apply in order. */
export function rearrange(change: (loaded: LoadedData) => Partial<Pick<LoadedData, "source" | "choice">>) {
  async function apply() {
    const { loaded } = useData.getState();
    if (!loaded) return;
    const { source, choice } = { ...loaded, ...change(loaded) };
    useData.setState({ loading: true });
    const summary = await dataWorker().arrange(source, choice);
    if (useData.getState().loaded === loaded) showLoaded(source, choice, summary);
  }
  return (arranged = arranged
    .then(apply)
    .catch((error) => useData.setState({ error: messageOf(error) }))
    .then(() => useData.setState(({ status }) => ({ loading: Boolean(status) }))));
}

export const changeSplit = ({ files, ...change }: Partial<SplitChoice>) =>
  rearrange(({ choice }) => ({ choice: { ...choice, ...change, files: { ...choice.files, ...files } } }));

export const dismissDataError = () => useData.setState({ error: undefined, failed: undefined });

async function listOfferedData() {
  try {
    const offered: DataSource[] = JSON.parse(new TextDecoder().decode(await loadAsset("data/index.json")));
    const isListed = ({ name }: DataSource) => useData.getState().sources.some((s) => !s.own && s.name === name);
    useData.setState(({ sources }) => ({ sources: [...sources, ...offered.filter((source) => !isListed(source))] }));
  } catch (error) {
    useData.setState({ error: messageOf(error) });
  }
}

/** The data set of the last visit, or else the starter set. Whatever the user has opened meanwhile comes first. */
async function openFirst() {
  const { own, loaded: kept } = await (await keptData()).keptSets();
  if (own?.source && !useData.getState().sources.some((source) => source.own)) {
    choices.set(own.source, own.choice);
    useData.setState(({ sources }) => ({ sources: [...sources, own.source!] }));
  }
  const isUntouched = ({ loaded, loading }: DataState) => !loaded && !loading;
  if (!isUntouched(useData.getState()) || useData.getState().error) return;
  if (kept) await openSource(kept.source ?? STARTER, kept.choice);
  const { error, failed } = useData.getState();
  if (!isUntouched(useData.getState())) return;
  await openSource(STARTER);
  // The user must learn why their data is not back.
  if (error && useData.getState().loaded?.source === STARTER) useData.setState({ error, failed });
}

let prepared = false;

/** The loaded data. The first view that needs any has it opened. */
export function useLoadedData(): LoadedData | undefined {
  useEffect(() => {
    if (prepared) return;
    prepared = true;
    void openFirst().then(listOfferedData);
  }, []);
  return useData((state) => state.loaded);
}
