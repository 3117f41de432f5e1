import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { localServer } from "../data/testing/server.ts";
import { workspace } from "./testing/ktg.ts";

const { ktgWith, write } = workspace();
const LOOK_UP = ["convert", write("facts.txt", "London | age | 1"), "--wikidata"];
const DOWNLOAD = ["download", "simplequestions"];
const NO_VARIABLES = Object.fromEntries(
  ["HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]).map((name) => [name]),
);

/** Starts a proxy that records the target of each request, and forwards none. */
async function startProxy() {
  const targets = [];
  const server = createServer((request, response) => {
    targets.push(new URL(request.url).host);
    response.writeHead(403).end();
  }).on("connect", (request, socket) => {
    targets.push(request.url);
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { proxyUrl: `http://127.0.0.1:${server.address().port}`, targets };
}

test.each([
  { args: LOOK_UP, variable: "HTTP_PROXY", scheme: "http" },
  { args: DOWNLOAD, variable: "HTTPS_PROXY", scheme: "https" },
  { args: DOWNLOAD, variable: "HTTP_PROXY", scheme: "http", NO_PROXY: "127.0.0.1" },
])("$args.0 with $variable and NO_PROXY=$NO_PROXY", async ({ args, variable, scheme, NO_PROXY }) => {
  const { proxyUrl, targets } = await startProxy();
  let directCount = 0;
  const { host } = new URL(await localServer((_, response) => response.writeHead(403).end(`${++directCount}`)));
  const url = `${scheme}://${host}`;
  await ktgWith(
    { ...NO_VARIABLES, [variable]: proxyUrl, NO_PROXY, KTG_WIKIDATA_URL: url, KTG_DOWNLOAD_URL: url },
    args,
  );
  expect([[...new Set(targets)], directCount]).toEqual(NO_PROXY ? [[], 1] : [[host], 0]);
});

test("an invalid proxy URL is refused, and is not printed", async () => {
  const KTG_DOWNLOAD_URL = await localServer((_, response) => response.end());
  const env = { ...NO_VARIABLES, HTTP_PROXY: "http://me:secret@127.0.0.1:port", KTG_DOWNLOAD_URL };
  const { status, stderr } = await ktgWith(env, DOWNLOAD);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/not a valid proxy URL/)]);
  expect(stderr).not.toContain("secret");
});
