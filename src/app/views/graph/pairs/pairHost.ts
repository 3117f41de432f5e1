import { wrap } from "comlink";
import type { Graph } from "../../../../lab/graph.ts";
import { askBatch, inBatches, type AskOptions } from "../../../../lab/pairs/ask.ts";
import { leftOutMessage, pairWriter, type Format } from "../../../../lab/pairs/formats.ts";
import type { Pair } from "../../../../lab/pairs/pair.ts";
import { PairList, type PairFilter, type Verdict } from "../../../../lab/pairs/pairList.ts";
import { reviewKey, type Review, type ReviewChanges } from "../../../../lab/pairs/reviews.ts";
import { graphTopics, traitsOf, type PathChoice } from "../../../../lab/pairs/topics.ts";
import type { ComputeApi } from "../../../workers/compute.worker.ts";
import { createReviewStorage } from "./reviewStorage.ts";

/** Without this mark, Excel reads UTF-8 as a local code page. */
const BYTE_ORDER_MARK = "\ufeff";

export interface Exported {
  file?: Blob;
  pairs: number;
  /** What the format could not hold. */
  omission?: string;
}

/** The graph worker's side of whole-graph generation. The page asks for each step, so it can stop at any. */
export async function pairHost(graph: Graph, graphId: string) {
  const storage = createReviewStorage(graphId);
  const list = new PairList(graph, []);
  let ambiguousReviews: Review[] = [];
  let generating: AsyncGenerator<number> | undefined;
  let exporting: AsyncGenerator<number, Exported>;

  /** Takes in what other tabs have stored. */
  async function reloadReviews() {
    const reviews = await storage.loadReviews();
    if (!list.hasSameReviews(reviews)) list.replaceReviews(reviews);
  }

  const applyChanges = (changes: ReviewChanges) => storage.saveChanges(changes).finally(reloadReviews);

  async function migrateReviews() {
    const { confirmed, ambiguous } = await storage.findUnscopedReviews(graph);
    ambiguousReviews = ambiguous;
    await storage.adoptReviews(confirmed);
  }

  // Where storage cannot be used, the first review says so.
  await migrateReviews().catch(() => undefined);
  await reloadReviews();

  async function* exportAll(format: Format, withFlagged: boolean): AsyncGenerator<number, Exported> {
    await reloadReviews();
    const pairs = [...list.finalPairs(withFlagged)];
    const mostHops = pairs.reduce((most, { row }) => Math.max(most, row.relations.length), 1);
    const { header, write } = pairWriter(format, { mostHops, ...traitsOf(graph.entities), merged: true });
    // A blob's bytes lie outside the worker's memory.
    const parts = header ? [new Blob([`${BYTE_ORDER_MARK}${header}\n`])] : [];
    const omitted: Pair[] = [];
    let done = 0;
    for (const batch of inBatches(pairs)) {
      const { lines, leftOut } = await write(batch);
      if (lines.length > 0) parts.push(new Blob([`${lines.join("\n")}\n`]));
      omitted.push(...leftOut);
      yield (done += batch.length) / pairs.length;
    }
    const written = pairs.length - omitted.length;
    const omission = omitted.length > 0 ? leftOutMessage(format, omitted.length, omitted[0]) : undefined;
    return { file: written > 0 ? new Blob(parts) : undefined, pairs: written, omission };
  }

  return {
    pairCounts: () => ({
      ...list.counts(),
      ambiguous: ambiguousReviews.length,
      firstAmbiguous: ambiguousReviews.at(0),
    }),
    listPairs: (filter: PairFilter, start: number, end: number) => list.list(filter, start, end),

    /** `port` leads to a compute worker that has loaded a generator. */
    startGenerating(choice: PathChoice, options: AskOptions, port: MessagePort) {
      const topics = graphTopics(graph, choice);
      const { generateRows } = wrap<ComputeApi>(port);
      async function* inSteps(): AsyncGenerator<number> {
        let first = true;
        for (const batch of inBatches(topics)) {
          const pairs = await askBatch(generateRows, batch, options);
          if (generating !== steps) return;
          // The earlier pairs stay until there are new ones.
          if (first) list.clear();
          first = false;
          list.add(pairs);
          yield topics.share();
        }
      }
      const steps = (generating = inSteps());
    },

    /** The share that is done, or nothing at the end. */
    continueGenerating: async (): Promise<number | undefined> => (await generating?.next())?.value,

    stopGenerating() {
      generating = undefined;
    },

    reloadReviews,
    getReviews: (key?: string) => list.getReviews(key),
    reviewPair: (key: string, verdict: Verdict) => storage.saveChanges(list.review(key, verdict)),
    deleteReviews: (reviews: Review[]) =>
      applyChanges(new Map(reviews.map((review) => [reviewKey(review), undefined]))),
    restoreReviews: async (reviews: Review[]) => applyChanges(await storage.selectNewReviews(reviews)),
    adoptAmbiguousReviews: () => storage.adoptReviews(ambiguousReviews.splice(0)).finally(reloadReviews),

    async reviewedLines() {
      await reloadReviews();
      return new Blob(list.reviewedRows().map((row) => `${JSON.stringify(row)}\n`));
    },

    startExport(format: Format, withFlagged: boolean) {
      exporting = exportAll(format, withFlagged);
    },

    /** The share that is done, or at the end the result. */
    continueExport: async (): Promise<number | Exported> => (await exporting.next()).value,
  };
}

export type PairHost = Awaited<ReturnType<typeof pairHost>>;
