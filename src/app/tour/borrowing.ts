// The tour works the page's own controls, and puts back what it found there unless the user has changed it since.
import { openSource, STARTER, useData } from "../store/data.ts";
import { restoreState, stateOf } from "../store/link.ts";
import { useTour, type BorrowedView } from "./tourState.ts";

export function borrowView(view: BorrowedView, change: () => void) {
  const { borrowed } = useTour.getState();
  const found = stateOf(view) === borrowed[view]?.left ? borrowed[view].found : stateOf(view);
  change();
  useTour.setState({ borrowed: { ...borrowed, [view]: { found, left: stateOf(view) } } });
}

export async function borrowData() {
  const source = useData.getState().loaded?.source;
  if (source && source !== STARTER) useTour.setState({ dataName: source.name });
  await openSource(STARTER);
}

export function closeTour() {
  const { borrowed, dataName } = useTour.getState();
  useTour.setState({ stop: undefined, borrowed: {}, dataName: undefined });
  for (const view of ["ask", "train"] as const) {
    if (stateOf(view) === borrowed[view]?.left) restoreState(view, borrowed[view].found);
  }
  const { sources, loaded } = useData.getState();
  const found = sources.findLast(({ name }) => name === dataName);
  if (found && (loaded?.source === STARTER || loaded?.source === found)) void openSource(found);
}
