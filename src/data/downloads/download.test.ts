import { expect, test } from "vitest";
import { localServer } from "../testing/server.ts";
import { blobId, download } from "./download.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const TEXTS = { "a.txt": "a | r | b\n", "b.txt": "c | r | d\n" };
const files = Object.fromEntries(Object.entries(TEXTS).map(([name, text]) => [name, [blobId(bytesOf(text)), 10]]));
const DATA = { title: "Quiz", credit: "", folders: [{ repository: "o/r", commit: "c0ffee", path: "data", files }] };

async function connect(faultOfB?) {
  const [requests, kept] = [[], new Map()];
  const host = await localServer(({ url }, response) => {
    const isFirstOfB = url.endsWith("b.txt") && !requests.includes(url);
    requests.push(url);
    if (isFirstOfB && faultOfB) faultOfB(response);
    else response.end(TEXTS[url.split("/").at(-1)]);
  });
  const cache = { get: async (id) => kept.get(id), set: async (id, bytes) => void kept.set(id, bytes) };
  return { requests, kept, options: { host, cache } };
}

test("a blob id is git's", () => expect(blobId(bytesOf("hello\n"))).toBe("ce013625030ba8dba906f756967f9e9ca394464a"));

test("files come from their pinned commit once, and again if the cache has gone bad", async () => {
  const { requests, kept, options } = await connect();
  const shares = [];
  const first = await download(DATA, { ...options, onProgress: (bytes, total) => shares.push(bytes / total) });
  expect(first).toEqual(Object.entries(TEXTS).map(([name, text]) => ({ name, bytes: bytesOf(text) })));
  expect([shares, shares.at(-1)]).toEqual([shares.toSorted(), 1]);
  kept.set(files["b.txt"][0], bytesOf("damaged"));
  expect(await download(DATA, options)).toEqual(first);
  expect(requests).toEqual(["a", "b", "b"].map((name) => `/o/r/c0ffee/data/${name}.txt`));
});

test("a cache that fails does no harm", async () => {
  const { options } = await connect();
  const fail = () => Promise.reject(new Error("full"));
  expect(await download(DATA, { ...options, cache: { get: fail, set: fail } })).toHaveLength(2);
});

test.each([
  ["other content", (response) => response.end("c | r | e\n"), /expected hash/],
  ["a missing file", (response) => response.writeHead(404).end(), /HTTP 404/],
  ["no connection", (response) => response.destroy(), /no connection/],
  ["half a file", (response) => response.write("c | ", () => response.destroy()), /no connection/],
])("%s says where to get the files by hand, and the next try goes on from there", async (_, fault, cause) => {
  const { requests, kept, options } = await connect(fault);
  const { message } = await download(DATA, options).catch((error) => error);
  expect(message).toMatch(cause);
  expect(message).toContain("https://github.com/o/r/tree/c0ffee/data");
  expect(kept.size).toBe(1);
  expect(await download(DATA, options)).toHaveLength(2);
  expect(requests).toHaveLength(3);
});
