import { useEffect } from "react";
import { useUndo } from "../store/undo.ts";

const findButton = ({ target }: Event) => (target instanceof Element ? target.closest("button") : null);

/**
 * Cancels the rest of a double-click or of a held key once it has started an undoable action or an undo, and a repeated
 * click on a button that has only just moved under the pointer.
 */
export function useRepeatGuard(): void {
  useEffect(() => {
    const controller = new AbortController();
    let gesture = { startCount: 0, button: null as Element | null };

    function filterEvent(event: MouseEvent | KeyboardEvent): void {
      const { startCount } = useUndo.getState();
      const button = findButton(event);
      const isRepeat = event instanceof KeyboardEvent ? event.repeat : event.detail > 1;
      const isNewButton = event instanceof MouseEvent && button !== null && button !== gesture.button;
      if (!isRepeat) {
        if (event.type !== "click") gesture = { startCount, button };
      } else if (startCount !== gesture.startCount || isNewButton) {
        event.preventDefault();
        event.stopPropagation();
      }
    }

    for (const type of ["mousedown", "click", "dblclick", "keydown"] as const) {
      window.addEventListener(type, filterEvent, { capture: true, signal: controller.signal });
    }
    return () => controller.abort();
  }, []);
}
