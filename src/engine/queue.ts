export type Queue = <T>(task: () => T | Promise<T>) => Promise<T>;

/** Creates a queue that runs tasks sequentially. A failed task does not block later ones. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
