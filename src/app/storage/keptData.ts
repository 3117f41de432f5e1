/** Data sets for the next visit. The user still has their files, so storage that fails does no harm. */
import type { DataSource, LoadedData } from "../store/data.ts";
import { shelf } from "./shelf.ts";

/** The starter set has no source here. */
type KeptData = Pick<LoadedData, "choice"> & { source?: DataSource };

const kept = shelf<KeptData>("data");
/** The user's own data, with its columns and look-ups. It stays while a set that can be had again is loaded instead. */
const LATEST = "latest";
const INSTEAD = "instead";

const ignore = () => undefined;

export async function keptSets(): Promise<{ own?: KeptData; loaded?: KeptData }> {
  const [latest, instead] = await Promise.all([LATEST, INSTEAD].map((key) => kept.get(key).catch(ignore)));
  return { own: latest?.source?.own ? latest : undefined, loaded: instead ?? latest };
}

/** If the new one does not fit, the one before must not come back in its place. */
export async function keep(data: KeptData): Promise<void> {
  const key = data.source?.own ? LATEST : INSTEAD;
  const forget = (key: string) => kept.delete(key).catch(ignore);
  await Promise.all([key === LATEST && forget(INSTEAD), kept.put(key, data).catch(() => forget(key))]);
}
