import { appendFileSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { version } from "../../package.json";
import { InputError } from "../errors.ts";
import type { OpenOptions, Row } from "../lab/data.ts";
import {
  ANONYMOUS_REQUESTS_PER_MINUTE,
  applyLegacyLinks,
  CACHE_LIFE_MS,
  estimateLinkRequestCount,
  findEntities,
  isValidCacheEntry,
  listLegacyLookups,
  withFound,
  REQUESTS_A_MINUTE,
  wantedEntities,
  Wikidata,
  WIKIDATA_API,
  type Cache,
} from "../lab/wikidata.ts";
import { cacheFolder } from "./cacheFolder.ts";
import { counted, note, status } from "./output.ts";
import { enableProxy } from "./proxy.ts";

const LISTED_LABELS = 20;

function orNothing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Each reply is written as it comes, so a stopped run loses none. A cache that cannot be used does no harm. */
function cacheOnDisk(path: string, isLegacy: boolean): Cache {
  orNothing(() => Date.now() - statSync(path).birthtimeMs > CACHE_LIFE_MS && rmSync(path));
  orNothing(() => mkdirSync(dirname(path), { recursive: true }));
  const lines = orNothing(() => readFileSync(path, "utf8").split("\n")) ?? [];
  const entries = lines.map((line) => orNothing(() => JSON.parse(line))).filter(Array.isArray) as [string, unknown][];
  const { valid = [], invalid = [] } = Object.groupBy(entries, ([key, value]) =>
    isValidCacheEntry(String(key), value) ? "valid" : "invalid",
  );
  // The rows of a legacy run were built from the invalid entries too.
  const replies = new Map(isLegacy ? [...valid, ...invalid] : valid);
  return {
    has: (key) => replies.has(key),
    get: (key) => replies.get(key),
    set(key, value) {
      replies.set(key, value);
      orNothing(() => appendFileSync(path, `\n${JSON.stringify([key, value])}`));
    },
  };
}

const onProgress = (done: number, total: number) => status(`Wikidata: ${done} of ${total}`);

/**
 * The two steps of --wikidata: names for ids while reading, then knowledge for the rows that were read. With
 * `isLegacy`, both give the rows that version 0.2.0 gave, for a run that began with it.
 */
export function openWikidata(isLegacy = false): {
  lookUp: NonNullable<OpenOptions["lookUp"]>;
  link(rows: Row[]): Promise<Row[]>;
} {
  enableProxy();
  const url = process.env.KTG_WIKIDATA_URL || WIKIDATA_API;
  const contact = process.env.KTG_CONTACT?.trim();
  const requestsPerMinute = contact ? REQUESTS_A_MINUTE : ANONYMOUS_REQUESTS_PER_MINUTE;
  const wikidata = new Wikidata(
    {
      url,
      userAgent: `ktg-playground/${version}${contact ? ` (${encodeURI(contact)})` : ""}`,
      requestsPerMinute,
      onPause: (seconds) => note(`Wikidata asks for a pause of ${seconds} s.`),
    },
    cacheOnDisk(join(cacheFolder(), `wikidata-${url.replace(/\W+/g, "-")}.jsonl`), isLegacy),
  );
  let isRateLimitAnnounced = Boolean(contact);

  function announceLookup(subject: string, requestCount: number): void {
    // The first minute's requests are sent without delay.
    const minutes = Math.ceil(requestCount / requestsPerMinute) - 1;
    note(`Looking up ${subject} on Wikidata.${minutes > 0 ? ` That may take ${counted(minutes, "minute")}.` : ""}`);
    if (isRateLimitAnnounced || requestCount === 0) return;
    isRateLimitAnnounced = true;
    note(
      `Without KTG_CONTACT, Wikidata allows ${requestsPerMinute} requests a minute. ` +
        `Set it to your web or e-mail address for ${REQUESTS_A_MINUTE}.`,
    );
  }

  return {
    lookUp(ids) {
      announceLookup(counted(ids.length, "id"), wikidata.estimateRequestCount(ids));
      return wikidata.describe(ids, { onProgress });
    },
    async link(rows) {
      const wanted = (isLegacy ? listLegacyLookups : wantedEntities)(rows);
      if (wanted.length === 0) return rows;
      announceLookup(counted(wanted.length, "name"), estimateLinkRequestCount(wanted, wikidata));
      const { found, report } = await findEntities(wanted, wikidata, { onProgress });
      if (report.failure) throw new InputError(`${report.failure} What was looked up so far is kept.`);
      for (const { label, candidates } of report.ambiguous.slice(0, LISTED_LABELS)) {
        const options = candidates
          .slice(0, 4)
          .map(({ id, description = "no description" }) => `${id} (${description})`);
        note(`“${label}” is left unlinked. It may be ${options.join(", ")}${candidates.length > 4 ? ", …" : "."}`);
      }
      const advice = report.ambiguous.length > 0 ? " To choose, give the entity's id, as in a subject_id column." : "";
      note(
        `Wikidata: ${report.linked} linked, ${report.ambiguous.length} ambiguous, ${report.notFound} not found.${advice}`,
      );
      return (isLegacy ? applyLegacyLinks : withFound)(rows, found);
    },
  };
}
