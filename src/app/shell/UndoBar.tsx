import { useEffect, useRef } from "react";
import { Icon } from "../components/Icon.tsx";
import { discardUndoEntries, undoLastAction, useUndo } from "../store/undo.ts";
import { useRepeatGuard } from "./useRepeatGuard.ts";

/** Text fields keep their own Ctrl+Z. */
function handleShortcut(event: KeyboardEvent): void {
  const isShortcut = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key.toLowerCase() === "z";
  if (!isShortcut || (event.target as Element).matches(":read-write")) return;
  event.preventDefault();
  void undoLastAction();
}

/** The focused element and its ancestors, innermost first. */
function getFocusPath(): HTMLElement[] {
  const path = [];
  for (let node = document.activeElement; node instanceof HTMLElement; node = node.parentElement) path.push(node);
  return path;
}

/** Focuses the innermost element of `path` that is still on the page. */
function restoreFocus(path: HTMLElement[]): void {
  const element = path.find((node) => node.isConnected && !node.matches(":disabled"));
  if (!element) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

const isFocusLost = () => document.activeElement!.matches("body, :disabled");

/** Announces the newest undoable action. Undo takes the focus if the action removed the focused control. */
export function UndoBar() {
  const { entries, error } = useUndo();
  const entry = entries.at(-1);
  const undoButton = useRef<HTMLButtonElement>(null);
  const focusPath = useRef<HTMLElement[]>([]);
  useRepeatGuard();

  useEffect(
    () =>
      useUndo.subscribe((state, previous) => {
        const isInBar = document.activeElement?.closest(".undo-bar");
        if (state.startCount !== previous.startCount && !isInBar) focusPath.current = getFocusPath();
      }),
    [],
  );

  useEffect(() => {
    if (!entry) {
      if (isFocusLost()) restoreFocus(focusPath.current.splice(0));
      return;
    }
    if (isFocusLost()) undoButton.current?.focus();
    window.addEventListener("keydown", handleShortcut);
    return () => window.removeEventListener("keydown", handleShortcut);
  }, [entry]);

  return (
    <section className="undo-bar" aria-label={entry && "Last action"}>
      <p id="undo-message" aria-live="polite" aria-atomic="true">
        {entry && (
          <span key={entries.length}>
            {entry.message} {error && `Undo failed: ${error}`}
            <span className="visually-hidden">Control+Z undoes it.</span>
          </span>
        )}
      </p>
      {entry && (
        <>
          <button
            ref={undoButton}
            type="button"
            className="button"
            title="Ctrl+Z"
            aria-keyshortcuts="Control+Z Meta+Z"
            aria-describedby="undo-message"
            onClick={undoLastAction}
          >
            Undo
          </button>
          <button type="button" className="button quiet" aria-label="Close" onClick={() => discardUndoEntries()}>
            <Icon name="close" />
          </button>
        </>
      )}
    </section>
  );
}
