export { CACHE_LIFE_MS, filterConfirmedNames, isValidCacheEntry, type Cache } from "../data/wikidata/cache.ts";
export { Wikidata, type Candidate, type Task } from "../data/wikidata/client.ts";
export { applyLegacyLinks, listLegacyLookups } from "../data/wikidata/legacyLink.ts";
export {
  estimateLinkRequestCount,
  findEntities,
  wantedEntities,
  withFound,
  type AmbiguousLabel,
  type Found,
  type LinkChoices,
  type LinkReport,
} from "../data/wikidata/link.ts";
export { ANONYMOUS_REQUESTS_PER_MINUTE, REQUESTS_A_MINUTE, WIKIDATA_API } from "../data/wikidata/requests.ts";
