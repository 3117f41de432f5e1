import type { StoreApi } from "zustand";
import { viewInUrl, type View } from "./navigation.ts";

/** Longer links are cut by mail and chat programs, so a state that needs one stays out of the link. */
const LONGEST_QUERY = 16_000;
/** Browsers limit how often a page may rewrite its address. */
const WRITE_DELAY_MS = 400;

interface Codec<State> {
  /** The parts of the state that a link restores. Empty ones are left out. */
  write(state: State): Record<string, string | number | boolean | undefined>;
  /** Restores them. Anyone can write a link, so each value needs the checks that typing gets. */
  read(values: URLSearchParams): void;
}

interface Keeper {
  query(): string;
  /** The query of a view that nobody has touched. Its link goes without. */
  untouched: string;
  read(values: URLSearchParams): void;
  /** The query that was last put in the address bar, or taken from it. */
  shown?: string;
}

const keepers = new Map<View, Keeper>();
let timer: number | undefined;

const queryInUrl = () => /\?(.*)/.exec(location.hash)?.[1] ?? "";

/** Brings the address bar up to date. Returns false if the view's state is too long for it. */
export function writeLink(): boolean {
  clearTimeout(timer);
  timer = undefined;
  const view = viewInUrl();
  const keeper = keepers.get(view);
  if (!keeper) return true;
  const state = keeper.query();
  const query = state === keeper.untouched ? "" : state;
  const fits = query.length <= LONGEST_QUERY;
  keeper.shown = fits ? query : "";
  if (keeper.shown !== queryInUrl()) history.replaceState(null, "", `#${view}${keeper.shown && "?"}${keeper.shown}`);
  return fits;
}

export function writeSoon() {
  timer ??= window.setTimeout(writeLink, WRITE_DELAY_MS);
}

/** A link with no query, or the one that the view was left at, opens the view as it is. */
function followLink() {
  const keeper = keepers.get(viewInUrl());
  const query = queryInUrl();
  if (keeper && query && query !== keeper.shown) {
    keeper.shown = query;
    keeper.read(new URLSearchParams(query));
  }
  // A reload just after coming back to a view must find its state.
  if (query) writeSoon();
  else writeLink();
}

/** All that a link would restore of a view. */
export const stateOf = (view: View): string => keepers.get(view)!.query();

export const restoreState = (view: View, state: string) => keepers.get(view)!.read(new URLSearchParams(state));

window.addEventListener("hashchange", followLink);

/**
 * Keeps a view's state after the "#" of the address, which browsers send to no server. Call it once, beside the store:
 *
 *     keepInLink("grammar", useGrammar, { write: ({ a }) => ({ a }), read: (link) => setA(link.get("a") ?? "") });
 */
export function keepInLink<State>(view: View, store: StoreApi<State>, { write, read }: Codec<State>) {
  function queryOf(state: State): string {
    const given = Object.entries(write(state)).filter(([, value]) => value || value === 0);
    return new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  }
  keepers.set(view, { query: () => queryOf(store.getState()), untouched: queryOf(store.getInitialState()), read });
  store.subscribe(writeSoon);
  if (viewInUrl() === view) followLink();
}
