/**
 * Runs `task` one call at a time. Of the calls made meanwhile only the last runs, so the result follows typing with
 * no delay and no backlog. `task` handles its own errors.
 */
export function latestOnly<Arguments extends unknown[]>(task: (...args: Arguments) => Promise<void>) {
  let waiting: Arguments | undefined;
  let busy = false;
  return async (...args: Arguments): Promise<void> => {
    waiting = args;
    if (busy) return;
    busy = true;
    try {
      while (waiting) {
        const next = waiting;
        waiting = undefined;
        await task(...next);
      }
    } finally {
      busy = false;
    }
  };
}
