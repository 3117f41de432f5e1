import { openDB, type IDBPDatabase, type IDBPObjectStore } from "idb";
import { InputError } from "../../errors.ts";

const DATABASE = "ktg-playground";
/** Raise it, with a step in `upgrade`, when a stored value changes its shape. */
const VERSION = 1;
const STORE = "records";

/** A write to make in `saveTogether`. */
export type Change = (store: IDBPObjectStore<unknown, [typeof STORE], typeof STORE, "readwrite">) => Promise<unknown>;

let connection: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  return (connection ??= openDB(DATABASE, VERSION, {
    upgrade: (opened) => opened.createObjectStore(STORE),
    // A newer page in another tab waits for this one to let go.
    blocking(_ours, _theirs, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  }));
}

const CAUSES: Record<string, string> = {
  QuotaExceededError: "The browser’s storage is full.",
  VersionError: "The saved work belongs to a newer version of this page. Reload to get that version.",
};

async function withDatabase<Result>(work: (opened: IDBPDatabase) => Promise<Result>): Promise<Result> {
  try {
    return await work(await database());
  } catch (error) {
    const { name, message } = error as Error;
    throw new InputError(CAUSES[name] ?? `The browser’s storage cannot be used: ${message}`, { cause: error });
  }
}

/** Makes all the changes or none, so a save that fails leaves the one before it whole. */
export function saveTogether(changes: Change[]): Promise<void> {
  return withDatabase(async (opened) => {
    const transaction = opened.transaction(STORE, "readwrite");
    // A write that throws at once would leave those before it to commit.
    const writes = changes.map(async (change) => change(transaction.store));
    await Promise.all([...writes, transaction.done]).catch((error: unknown) => {
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    });
  });
}

/**
 * Values of one kind that outlast the tab, by key, on the page or in a worker. A value is anything that
 * `structuredClone` takes. Each call that fails throws an `InputError` that names the cause.
 */
export function shelf<Value>(name: string) {
  const everything = () => IDBKeyRange.bound([name], [name, []]);
  const putting: (key: string, value: Value) => Change = (key, value) => (store) => store.put(value, [name, key]);
  const deleting: (key: string) => Change = (key) => (store) => store.delete([name, key]);
  return {
    get: (key: string): Promise<Value | undefined> => withDatabase((opened) => opened.get(STORE, [name, key])),
    /** In the order of their keys. */
    values: (): Promise<Value[]> => withDatabase((opened) => opened.getAll(STORE, everything())),
    async keys(): Promise<string[]> {
      const keys = await withDatabase((opened) => opened.getAllKeys(STORE, everything()));
      return (keys as string[][]).map(([, key]) => key);
    },
    put: (key: string, value: Value) => saveTogether([putting(key, value)]),
    delete: (key: string) => saveTogether([deleting(key)]),
    clear: () => saveTogether([(store) => store.delete(everything())]),
    putting,
    deleting,
  };
}
