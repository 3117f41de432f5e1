import { create } from "zustand";
import { CACHE_LIFE_MS, isValidCacheEntry, Wikidata, WIKIDATA_API, type Cache } from "../../lab/wikidata.ts";
import { shelf } from "../storage/shelf.ts";

const replies = shelf<{ key: string; value: unknown; at: number }>("wikidata");
const ignore = () => undefined;

/** A cache that cannot be used does no harm. */
async function storedCache(): Promise<Cache> {
  const known = new Map<string, unknown>();
  for (const { key, value, at } of (await replies.values().catch(ignore)) ?? []) {
    if (Date.now() - at < CACHE_LIFE_MS && isValidCacheEntry(key, value)) known.set(key, value);
    else void replies.delete(key).catch(ignore);
  }
  return {
    has: (key) => known.has(key),
    get: (key) => known.get(key),
    set(key, value) {
      known.set(key, value);
      void replies.put(key, { key, value, at: Date.now() }).catch(ignore);
    },
  };
}

/** What to tell the user while Wikidata has asked for a pause. */
export const usePause = create<string | undefined>(() => undefined);

let pauseEnd: ReturnType<typeof setTimeout>;

function onPause(seconds: number) {
  usePause.setState(`Wikidata asks for a pause of ${seconds} s…`, true);
  clearTimeout(pauseEnd);
  pauseEnd = setTimeout(() => usePause.setState(undefined, true), 1000 * seconds);
}

let client: Promise<Wikidata> | undefined;

/** The page has one client, so that all its views share the limits on load. */
export const wikidata = () =>
  (client ??= storedCache().then((cache) => new Wikidata({ url: WIKIDATA_API, onPause }, cache)));
