import { create } from "zustand";
import { findEntities, REQUESTS_A_MINUTE, type LinkChoices } from "../../lab/wikidata.ts";
import { formatCount, messageOf } from "../format.ts";
import { changed, choiceFor } from "../store/changedSource.ts";
import { openSource, rearrange, useData, type DataSource } from "../store/data.ts";
import type { JobStatus } from "../store/job.ts";
import { dataWorker } from "../workers/clients.ts";
import { wikidata } from "./client.ts";

/** At the rate that Wikidata allows, this many names take about three minutes. */
export const ENTITIES_A_CLICK = 500;

export const useLinking = create<{ status?: JobStatus; error?: string; choices?: LinkChoices }>(() => ({}));

/** A long look-up stands still for most of each minute, so it says why. */
function progress(done: number, total: number): JobStatus {
  const pace = total > REQUESTS_A_MINUTE ? `. It takes up to ${REQUESTS_A_MINUTE} requests a minute.` : "";
  return { text: `Asking Wikidata: ${formatCount(done)} of ${formatCount(total)}${pace}`, share: done / total };
}

/** Opens a source again, with Wikidata's names for the ids that its files do not name. */
export function nameIds(source: DataSource) {
  const names: NonNullable<DataSource["names"]> = new Map();
  return openSource(changed(source, { names }), choiceFor(source), async (ids, signal, report) => {
    report(progress(0, ids.length));
    const onProgress = (done: number, total: number) => report(progress(done, total));
    for (const [id, name] of await (await wikidata()).describe(ids, { signal, onProgress })) names.set(id, name);
    return names;
  });
}

let linking: AbortController | undefined;

/** What was found until then is kept. */
export const stopLinking = () => linking?.abort();

// Names are sent only for the data that the user asked about.
useData.subscribe(({ loaded }, before) => {
  if (loaded?.source.files === before.loaded?.source.files) return;
  stopLinking();
  useLinking.setState({ error: undefined });
});

/** Looks up the `count` most frequent entities. Those that were looked up before come from the cache. */
export async function linkEntities({ files }: DataSource, count: number, choices: LinkChoices) {
  stopLinking();
  const own = (linking = new AbortController());
  useLinking.setState({ status: { text: "Asking Wikidata…" }, error: undefined, choices });
  let error: string | undefined;
  try {
    const { wanted, total } = await dataWorker().wantedEntities(count);
    const onProgress = (done: number, all: number) => useLinking.setState({ status: progress(done, all) });
    const { found, report } = await findEntities(wanted, await wikidata(), { signal: own.signal, onProgress, choices });
    const links = { found, report, choices, total, asked: wanted.length - report.left };
    error = report.failure;
    await rearrange(({ source }) => {
      const isNews = total === 0 || links.asked >= Math.max(1, source.links?.asked ?? 0);
      return linking === own && source.files === files && isNews ? { source: changed(source, { links }) } : {};
    });
  } catch (failure) {
    error = messageOf(failure);
  }
  if (linking === own) useLinking.setState({ status: undefined, error, choices: undefined });
}

export const unlink = () => rearrange(({ source }) => ({ source: { ...source, links: undefined } }));
