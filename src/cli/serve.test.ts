import { once } from "node:events";
import { rmSync, symlinkSync } from "node:fs";
import { get } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { workspace } from "./testing/ktg.ts";

const { ktg, path, start, write } = workspace();
let server, url;

beforeAll(async () => {
  write("data/my quiz/a#1.txt", "a | r | b");
  write("data/notes.txt", "not data");
  symlinkSync(path(write("outside.txt", "x | r | y")), path("data/link.txt"));
  server = start(["serve", "--port", "0", "--no-open", "--data", "data"]);
  url = new URL(String((await once(server.stdout, "data"))[0]));
});
afterAll(() => server.kill());

async function statusOf(path, headers = {}) {
  const [response] = await once(get({ host: url.hostname, port: url.port, path, headers }), "response");
  return response.resume().statusCode;
}

test("the app is served cross-origin isolated", async () => {
  const response = await fetch(url);
  expect(await response.text()).toMatch(/<!doctype html>/i);
  expect(response.headers.get("cross-origin-embedder-policy")).toBe("require-corp");
  expect(response.headers.get("cross-origin-opener-policy")).toBe("same-origin");
  expect(response.headers.get("content-security-policy")).toContain("default-src 'self'");
});

test("the folder's data sets are offered", async () => {
  const index = await (await fetch(new URL("data/index.json", url))).json();
  expect(index).toEqual([{ name: "my quiz", files: [{ name: "a#1.txt", url: expect.any(String), bytes: 9 }] }]);
  expect(await (await fetch(new URL(index[0].files[0].url, url))).text()).toBe("a | r | b");
});

test("nothing else is served, and nothing under another host name", async () => {
  for (const path of [
    "/data/files/link.txt",
    "/data/files/../outside.txt",
    "/../cli/ktg.js",
    "/%2e%2e/cli/ktg.js",
    "/%",
  ]) {
    expect(await statusOf(path), path).toBe(404);
  }
  expect(await statusOf("/", { host: "example.com" })).toBe(403);
});

test("other methods are refused, and an odd range does not end the server", async () => {
  expect((await fetch(url, { method: "POST" })).status).toBe(405);
  expect(await statusOf("/", { range: "bytes=9-1" })).toBe(200);
});

test("an offered file that becomes a link to the outside is no longer served", async () => {
  rmSync(path("data/my quiz/a#1.txt"));
  symlinkSync(path("outside.txt"), path("data/my quiz/a#1.txt"));
  expect(await statusOf("/data/files/my%20quiz/a%231.txt")).toBe(404);
});

test("a port that is in use gets a message", () => {
  expect(ktg(["--port", url.port, "--no-open"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--port"),
  });
});
