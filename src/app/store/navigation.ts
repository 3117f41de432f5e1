import { useSyncExternalStore } from "react";

export const VIEW_TITLES = {
  ask: "Ask",
  data: "Data",
  train: "Train",
  grammar: "Grammar",
  graph: "Graph",
  evaluate: "Evaluate",
  speed: "Speed",
};

export type View = keyof typeof VIEW_TITLES;

/** Opens Data at its card of Wikidata look-ups. */
export const WIKIDATA_CARD_LINK = "#data?wikidata";

/** The view lives in the URL's hash, so links and the Back button work on any static host. */
export function viewInUrl(): View {
  const [name] = location.hash.slice(1).split("?");
  return Object.hasOwn(VIEW_TITLES, name) ? (name as View) : "ask";
}

function onViewChange(notify: () => void) {
  window.addEventListener("hashchange", notify);
  return () => window.removeEventListener("hashchange", notify);
}

export const useView = () => useSyncExternalStore(onViewChange, viewInUrl);

export function goTo(view: View) {
  location.hash = view;
  window.scrollTo(0, 0);
}
