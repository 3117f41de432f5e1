import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex, concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { InputError } from "../../errors.ts";
import type { InputFile } from "../dataset.ts";
import { downloadSize, type PublicData } from "./catalogue.ts";

const SILENCE_MS = 30_000;
/** Many times the largest file, so that a wrong server cannot fill the memory. */
const MOST_BYTES = 100_000_000;

/** Files by blob id. What it returns is checked again, and it may fail without harm. */
export interface BlobCache {
  get(blobId: string): Promise<Uint8Array | undefined>;
  set(blobId: string, bytes: Uint8Array): Promise<void>;
}

export interface DownloadOptions {
  host: string;
  cache: BlobCache;
  signal?: AbortSignal;
  onProgress?(bytes: number, total: number): void;
}

/** What `git hash-object` prints. */
export function blobId(bytes: Uint8Array): string {
  return bytesToHex(
    sha1
      .create()
      .update(utf8ToBytes(`blob ${bytes.length}\0`))
      .update(bytes)
      .digest(),
  );
}

/** The body, or why there is none. A slow line is fine, but a silent one is given up. */
async function fetchBytes(url: string, signal: AbortSignal | undefined, onBytes: (count: number) => void) {
  const stop = new AbortController();
  let timer = setTimeout(() => stop.abort(), SILENCE_MS);
  try {
    const response = await fetch(url, {
      credentials: "omit",
      signal: AbortSignal.any([stop.signal, signal ?? stop.signal]),
    });
    if (!response.ok) return `the server answered with HTTP ${response.status}`;
    const reader = response.body!.getReader();
    const pieces: Uint8Array[] = [];
    for (let size = 0; size < MOST_BYTES; onBytes(size)) {
      const { done, value } = await reader.read();
      if (done) break;
      size += value.length;
      pieces.push(value);
      clearTimeout(timer);
      timer = setTimeout(() => stop.abort(), SILENCE_MS);
    }
    return concatBytes(...pieces);
  } catch {
    signal?.throwIfAborted();
    return "there is no connection to the server";
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

function failure(
  { title, folders: [{ repository, commit, path }] }: PublicData,
  name: string,
  why: string,
): InputError {
  return new InputError(
    `${title} could not be downloaded: ${why} (${name}). Try again, or get the files by hand from ` +
      `https://github.com/${repository}/tree/${commit}/${path} and open them.`,
  );
}

/** A public data set's files, ready to open. Only files that are not in the cache are fetched. */
export async function download(
  data: PublicData,
  { host, cache, signal, onProgress }: DownloadOptions,
): Promise<InputFile[]> {
  const total = downloadSize(data);
  const downloaded: InputFile[] = [];
  let done = 0;
  for (const { repository, commit, path, files } of data.folders) {
    for (const [name, [id, size]] of Object.entries(files)) {
      let bytes = await cache.get(id).catch(() => undefined);
      if (!bytes || blobId(bytes) !== id) {
        const url = `${host}/${repository}/${commit}/${path}/${name}`;
        const fetched = await fetchBytes(url, signal, (count) => onProgress?.(done + Math.min(count, size), total));
        if (typeof fetched === "string") throw failure(data, name, fetched);
        if (blobId(fetched) !== id) throw failure(data, name, "what arrived does not have the expected hash");
        await cache.set(id, (bytes = fetched)).catch(() => undefined);
      }
      downloaded.push({ name, bytes });
      onProgress?.((done += size), total);
    }
  }
  return data.assemble?.(downloaded) ?? downloaded;
}
