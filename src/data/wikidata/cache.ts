/** The cache of Wikidata's replies, which each front end stores in its own way. */
import type { Name, Names } from "../names.ts";

export const CACHE_LIFE_MS = 30 * 24 * 3600 * 1000;

/** Replies by request. The values are JSON, so a cache may be kept on disk. */
export type Cache = Pick<Map<string, unknown>, "has" | "get"> & { set(key: string, value: unknown): void };

export interface CachedName extends Name {
  /** True if a reply confirmed that the id has no label. */
  isUnlabelled?: true;
}

/** Version 0.2.0 stored an empty name for each id that a truncated reply omitted. */
const isConfirmedName = (name: unknown) => Object.values(name ?? {}).some(Boolean);

/** Returns stored `names` without the empty ones, so that their ids can be looked up again. */
export const filterConfirmedNames = (names: Names): Names =>
  new Map(names.entries().filter(([, name]) => isConfirmedName(name)));

/** False for an empty name, and for a `facts` list of version 0.2.0, which ignored preferred ranks. */
export function isValidCacheEntry(key: string, value: unknown): boolean {
  return /^(?:all|label) /.test(key) ? isConfirmedName(value) : !key.startsWith("facts ");
}
