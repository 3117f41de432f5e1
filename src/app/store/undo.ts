import { create } from "zustand";
import { messageOf } from "../format.ts";

type Undo = () => unknown;

export interface UndoableAction {
  /** One sentence in the past tense, such as "Deleted Run 1." */
  message: string;
  /** Groups entries for `discardUndoEntries`. */
  scope?: string;
  /** Changes the page and storage at once. Returns the function that reverts both, or nothing if nothing changed. */
  perform(): Undo | undefined | Promise<Undo | undefined>;
}

export interface UndoEntry extends Pick<UndoableAction, "message" | "scope"> {
  undo: Undo;
}

interface UndoState {
  /** Oldest first. Entries do not expire, but they are in memory only: a reload makes their actions final. */
  entries: UndoEntry[];
  /** Increases synchronously whenever an action or an undo starts. */
  startCount: number;
  isUndoing: boolean;
  /** Why the newest entry could not be undone. */
  error?: string;
}

/** An entry can hold a whole run, so the history is bounded. */
export const MAX_UNDO_ENTRIES = 20;

export const useUndo = create<UndoState>(() => ({ entries: [], startCount: 0, isUndoing: false }));

const countStart = () => useUndo.setState(({ startCount }) => ({ startCount: startCount + 1 }));

function removeEntries(predicate: (entry: UndoEntry) => boolean): void {
  useUndo.setState(({ entries }) => ({ entries: entries.filter((entry) => !predicate(entry)), error: undefined }));
}

/** Performs a destructive action and offers Undo. Rejects, and offers nothing, if `perform` throws. */
export async function performUndoable({ perform, ...description }: UndoableAction): Promise<void> {
  countStart();
  const undo = await perform();
  if (!undo) return;
  useUndo.setState(({ entries }) => ({
    entries: [...entries, { ...description, undo }].slice(-MAX_UNDO_ENTRIES),
    error: undefined,
  }));
}

/** Reverts the newest action. If that fails, its entry stays for a retry. */
export async function undoLastAction(): Promise<void> {
  const { entries, isUndoing } = useUndo.getState();
  const lastEntry = entries.at(-1);
  if (!lastEntry || isUndoing) return;
  countStart();
  useUndo.setState({ isUndoing: true });
  try {
    await lastEntry.undo();
    removeEntries((entry) => entry === lastEntry);
  } catch (error) {
    useUndo.setState({ error: messageOf(error) });
  } finally {
    useUndo.setState({ isUndoing: false });
  }
}

/** Makes the actions of `scope` final, or all actions if it is omitted. */
export function discardUndoEntries(scope?: string): void {
  removeEntries((entry) => scope === undefined || entry.scope === scope);
}
