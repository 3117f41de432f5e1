/** Rate-limited, retried requests to Wikidata's Action API. */
import PQueue from "p-queue";
import pRetry from "p-retry";
import { InputError } from "../../errors.ts";

export const WIKIDATA_API = "https://www.wikidata.org/w/api.php";

const MAX_CONCURRENCY = 3;
/** Just under Wikimedia's limit for a browser, or for a User-Agent with a contact address. */
export const REQUESTS_A_MINUTE = 190;
/** Wikimedia's limit for a User-Agent with no contact address. */
export const ANONYMOUS_REQUESTS_PER_MINUTE = 10;
const MINUTE_MS = 60_000;
const TIMEOUT_MS = 30_000;
const MAX_PAUSE_MS = 5 * MINUTE_MS;
/** The pause before each retry if there is no Retry-After header, which CORS may hide from a page. */
const DEFAULT_PAUSES_MS = [5_000, 10_000, 20_000, 40_000, 60_000];
const BUSY_CODES = /^(?:ratelimited|maxlag|readonly|internal_api_error|cirrussearch-)/;

export interface Service {
  url: string;
  /** A page cannot set this. */
  userAgent?: string;
  requestsPerMinute?: number;
  /** Called when the server has asked for a pause. */
  onPause?(seconds: number): void;
}

/** Errors come with HTTP 200. Those that name one bad id are the caller's to handle. */
export interface Reply {
  error?: { code?: string; info?: string; id?: string };
  warnings?: unknown;
}

class ConnectionError extends InputError {}

class ServerBusyError extends InputError {
  readonly pauseMs?: number;

  constructor(reason: string, response: Response) {
    super(`Wikidata is too busy to answer (${reason}). Try again in a few minutes.`);
    this.pauseMs = parseRetryAfter(response);
  }
}

/** Returns the Retry-After header of `response`, in milliseconds. */
function parseRetryAfter(response: Response): number | undefined {
  const header = response.headers.get("Retry-After") ?? "";
  const ms = /^\d+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now();
  return ms >= 0 ? ms : undefined;
}

async function fetchReply(url: string, userAgent: string | undefined, signal?: AbortSignal): Promise<Reply> {
  let response: Response;
  let body: string;
  let reply: Reply;
  try {
    response = await fetch(url, {
      credentials: "omit",
      headers: userAgent ? { "User-Agent": userAgent } : {},
      signal: AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])]),
    });
    body = await response.text();
  } catch {
    throw new ConnectionError("Wikidata cannot be reached. Check the connection, then try again.");
  }
  if (response.status === 429 || response.status >= 500) throw new ServerBusyError(`HTTP ${response.status}`, response);
  if (!response.ok) throw new InputError(`Wikidata refused the request (HTTP ${response.status}). Try again later.`);
  try {
    reply = JSON.parse(body) ?? {};
  } catch {
    throw new ConnectionError("The reply is not Wikidata's. The network may want you to sign in.");
  }
  const { error } = reply;
  if (error?.code && BUSY_CODES.test(error.code)) throw new ServerBusyError(error.code, response);
  if (error && !error.id) throw new InputError(`Wikidata refused the request: ${error.info ?? error.code}`);
  return reply;
}

export type Request = <T>(parameters: Record<string, string>, signal?: AbortSignal) => Promise<T & Reply>;

/** All requests made through the returned function share one rate limit, and a busy server pauses them all. */
export function requester({ url, userAgent, onPause, requestsPerMinute = REQUESTS_A_MINUTE }: Service): Request {
  const queue = new PQueue({
    concurrency: MAX_CONCURRENCY,
    interval: MINUTE_MS,
    intervalCap: requestsPerMinute,
    strict: true,
  });
  let activePauseCount = 0;

  function pauseQueue(durationMs: number): void {
    activePauseCount++;
    queue.pause();
    setTimeout(() => --activePauseCount === 0 && queue.start(), durationMs);
    onPause?.(Math.ceil(durationMs / 1000));
  }

  const sendRequest = (requestUrl: string, signal?: AbortSignal) =>
    pRetry(() => queue.add(() => fetchReply(requestUrl, userAgent, signal), { signal }), {
      signal,
      retries: 2,
      minTimeout: 500,
      factor: 4,
      shouldRetry: ({ error }) => error instanceof ConnectionError,
    });

  return <T>(parameters: Record<string, string>, signal?: AbortSignal) => {
    // Without `origin`, a browser blocks the reply.
    const query = new URLSearchParams({ format: "json", origin: "*", ...parameters });
    return pRetry(() => sendRequest(`${url}?${query}`, signal) as Promise<T & Reply>, {
      signal,
      retries: DEFAULT_PAUSES_MS.length,
      // The paused queue delays the retry.
      minTimeout: 0,
      shouldRetry({ error, retriesConsumed }) {
        if (!(error instanceof ServerBusyError)) return false;
        const pauseMs = error.pauseMs ?? DEFAULT_PAUSES_MS[retriesConsumed];
        if (pauseMs > MAX_PAUSE_MS) return false;
        pauseQueue(pauseMs);
        return true;
      },
    });
  };
}

/** Runs `work` on each item, a few at a time. After a failure no more are started, and those under way are awaited. */
export async function eachAtOnce<T>(items: T[], work: (item: T) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  let next = 0;
  const worker = async () => {
    while (next < items.length && failures.length === 0)
      await work(items[next++]).catch((error) => failures.push(error));
  };
  await Promise.all(Array.from({ length: MAX_CONCURRENCY }, worker));
  if (failures.length > 0) throw failures[0];
}
