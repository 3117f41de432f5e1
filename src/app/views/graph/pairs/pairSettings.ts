import { createGraphStore } from "../../../storage/graphScope.ts";

/** The stored part of the Generate form. Renaming a field needs a migration. */
export interface PairSettings {
  /** The relations that are not to be asked about. */
  excludedRelations: ReadonlySet<string>;
  hops: string;
  limit: string;
  describeAll: boolean;
  /** The runs that were started on this graph's reviews. */
  fineTuningRunIds: string[];
}

export const DEFAULT_PAIR_SETTINGS: PairSettings = {
  excludedRelations: new Set(),
  hops: "1",
  limit: "",
  describeAll: false,
  fineTuningRunIds: [],
};

const getStore = (graphId: string) => createGraphStore<PairSettings[keyof PairSettings]>("pair settings", graphId);

/** Returns the settings of `graphId`, with defaults for those that are not stored or cannot be read. */
export async function loadPairSettings(graphId: string): Promise<PairSettings> {
  const loadEntry = async ([name, defaultValue]: [string, unknown]) => [
    name,
    (await getStore(graphId)
      .get(name)
      .catch(() => undefined)) ?? defaultValue,
  ];
  return Object.fromEntries(await Promise.all(Object.entries(DEFAULT_PAIR_SETTINGS).map(loadEntry)));
}

/** Each setting is a record of its own, so that a tab overwrites only what it has changed. Failures are ignored. */
export function savePairSettings(graphId: string, changes: Partial<PairSettings>): void {
  for (const [name, value] of Object.entries(changes))
    getStore(graphId)
      .put(name, value)
      .catch(() => undefined);
}
