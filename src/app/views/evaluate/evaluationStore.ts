import { proxy } from "comlink";
import { create } from "zustand";
import type { Fault } from "../../../lab/evaluation/judge.ts";
import type { Report } from "../../../lab/evaluation/report.ts";
import type { SliceGroup } from "../../../lab/evaluation/slices.ts";
import type { Written } from "../../../lab/evaluation/written.ts";
import type { Model } from "../../../lab/models.ts";
import { TOKENISATIONS, type Tokenisation } from "../../../lab/data.ts";
import { formatCount } from "../../format.ts";
import { useData, type LoadedData } from "../../store/data.ts";
import { useDevice } from "../../store/device.ts";
import { createJob } from "../../store/job.ts";
import { keepInLink } from "../../store/link.ts";
import { useModels, type ModelEntry } from "../../store/models.ts";
import { connectToData } from "../../workers/clients.ts";

export type ScoredSplit = "test" | "valid";

export interface Request {
  data: LoadedData;
  split: ScoredSplit;
  tokenisation: Tokenisation;
  entries: ModelEntry[];
}

/** The rows that the list of worst rows is drawn from: those with a fault, or a slice. */
export type Focus = { model: string } & ({ fault: Fault | "all" } | { slice: string; group: SliceGroup });

interface Choices {
  split: ScoredSplit;
  /** The data set's own, unless one is chosen. */
  tokenisation?: Tokenisation;
  /** The names of the models that are switched off, so that a new run joins the table by itself. */
  leftOut: string[];
  focus?: Focus;
}

export const useChoices = create<Choices>(() => ({ split: "test", leftOut: [] }));

keepInLink("evaluate", useChoices, {
  write: ({ split, tokenisation }) => ({ split, tokens: tokenisation }),
  read: (link) =>
    useChoices.setState({
      split: link.get("split") === "valid" ? "valid" : "test",
      tokenisation: TOKENISATIONS.find((name) => name === link.get("tokens")),
    }),
});

export function includeModel(name: string, wanted: boolean) {
  useChoices.setState(({ leftOut }) => ({
    leftOut: wanted ? leftOut.filter((other) => other !== name) : [...leftOut, name],
  }));
}

/** What the choices ask for. Undefined while there is no row or no model to score. */
export function useRequest(): Request | undefined {
  const data = useData((state) => (state.loading ? undefined : state.loaded));
  const { split, tokenisation, leftOut } = useChoices();
  const entries = useModels((state) => state.entries).filter(({ name }) => !leftOut.includes(name));
  if (!data?.summary.splits[split] || entries.length === 0) return undefined;
  return { data, split, entries, tokenisation: tokenisation ?? data.summary.tokenisation };
}

export const isSameRequest = (a: Request, b: Request): boolean =>
  a.data === b.data &&
  a.split === b.split &&
  a.tokenisation === b.tokenisation &&
  a.entries.length === b.entries.length &&
  a.entries.every(({ model }, i) => model === b.entries[i].model);

// Writing is the slow part, so the questions are kept for as long as their data and their model are.
const written = new WeakMap<LoadedData, Record<ScoredSplit, WeakMap<Model, Written>>>();

function writtenFor({ data, split }: Request): WeakMap<Model, Written> {
  if (!written.has(data)) written.set(data, { test: new WeakMap(), valid: new WeakMap() });
  return written.get(data)![split];
}

export const scoring = createJob<{ request: Request; report: Report }>();

export function score(request: Request) {
  const known = writtenFor(request);
  return scoring.start("Starting…", async (worker, show) => {
    await worker.loadTestSet(request.split, await connectToData());
    // The data worker has one data set, and the user may have replaced it just now.
    const { loaded, loading } = useData.getState();
    if (loading || loaded !== request.data) scoring.cancel();
    const options = { backend: useDevice.getState().backend };
    for (const { name, model } of request.entries) {
      if (known.has(model)) continue;
      const onProgress = (done: number, total: number) =>
        show({ text: `${name}: ${formatCount(done)} of ${formatCount(total)} questions written`, share: done / total });
      onProgress(0, request.data.summary.splits[request.split]);
      known.set(model, await worker.writeTestQuestions(model, options, proxy(onProgress)));
    }
    const report = await worker.reportOnTest(
      request.entries.map(({ name, model }) => ({ name, ...known.get(model)! })),
      request.tokenisation,
      proxy((done, total) => show({ text: "Scoring the questions", share: done / total })),
    );
    return { request, report };
  });
}
