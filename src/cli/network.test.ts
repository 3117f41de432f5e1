import { copyFileSync, existsSync } from "node:fs";
import { expect, test } from "vitest";
import { localServer } from "../data/testing/server.ts";
import { wikidataMock } from "../data/testing/wikidataMock.ts";
import { jsonLines, workspace } from "./testing/ktg.ts";

const { ktgWith, path, write } = workspace();

test("Wikidata is asked only with --wikidata, and only once", async () => {
  const { seen, handle } = wikidataMock();
  const env = { KTG_WIKIDATA_URL: await localServer(handle), KTG_CONTACT: "https://example.org/me" };
  const facts = write("facts.txt", "Q20 | P19 | Q21\nMercury | seen from | London");
  expect((await ktgWith(env, ["convert", facts])).stderr).toMatch(/line 1: skipped.*--wikidata/);
  expect(seen.requests).toEqual([]);

  const first = await ktgWith(env, ["convert", facts, "--wikidata"]);
  expect(jsonLines(first.stdout).map(({ entities }) => entities.map(({ label, domain }) => [label, domain]))).toEqual([
    [
      ["Ada Lovelace", "human"],
      ["London", "city"],
    ],
    [
      ["Mercury", undefined],
      ["London", "city"],
    ],
  ]);
  expect(first.stderr).toMatch(/“Mercury” is left unlinked.*first planet.*chemical element[^]*1 ambiguous/);
  expect(seen.agents[0]).toMatch(/^ktg-playground\/\S+ \(https:\/\/example.org\/me\)$/);
  const sent = seen.requests.length;
  expect((await ktgWith(env, ["convert", facts, "--wikidata"])).stdout).toBe(first.stdout);
  expect(seen.requests).toHaveLength(sent);
});

test("a whole graph of ids is named, and then asked about", async () => {
  const KTG_WIKIDATA_URL = await localServer(wikidataMock().handle);
  const graph = write("graph.tsv", "q20\tp19\tq21\nQ21\tlandmark\tQ24\nQ20\tP20\tQ999");
  const call = ["generate", graph, "--wikidata", "--hops", "1,2", "--format", "jsonl", "--backend", "wasm"];
  const { stdout, stderr } = await ktgWith({ KTG_WIKIDATA_URL }, call);
  expect(jsonLines(stdout).map(({ question, answers, entities }) => [question, answers, entities[0].domain])).toEqual([
    [expect.stringContaining("Ada Lovelace"), ["London"], "human"],
    [expect.stringContaining("Ada Lovelace"), ["London Bridge"], "human"],
    [expect.stringContaining("London"), ["London Bridge"], "city"],
  ]);
  expect(stderr).toMatch(/line 3: skipped.*“Q999” is an id, and no name/);
});

/** Writes the cache file of the API at `url`, as version 0.2.0 did. */
function writeCache(directory, url, entries) {
  const lines = entries.map((entry) => `\n${JSON.stringify(entry)}`);
  write(`${directory}/wikidata-${url.replace(/\W+/g, "-")}.jsonl`, lines.join(""));
}

test("an existing cache is found, and its empty names are requested again", async () => {
  const { seen, handle } = wikidataMock();
  const url = await localServer(handle);
  writeCache("xdg/ktg-playground", url, [
    ["all Q27", { label: "Cached Bonn", description: "city", domainId: "Q11" }],
    ["label Q11", { label: "city" }],
    ["all Q28", {}],
  ]);
  const env = { KTG_WIKIDATA_URL: url, KTG_CACHE: "", XDG_CACHE_HOME: path("xdg") };
  const { stdout } = await ktgWith(env, ["convert", write("ids.txt", "Q27 | near | Q28"), "--wikidata"]);
  expect(jsonLines(stdout)).toMatchObject([{ entities: [{ label: "Cached Bonn" }, { label: "Berlin" }] }]);
  expect(seen.requests.map((query) => query.get("ids"))).toEqual(["Q28"]);
});

test.each([
  ["", /40 names on Wikidata. That may take 4 minutes.\nWithout KTG_CONTACT, Wikidata allows 10 requests a minute/],
  ["me@example.org", /40 names on Wikidata.\nerror/],
])("the estimate for KTG_CONTACT=%j precedes the first reply", async (KTG_CONTACT, expected) => {
  const KTG_WIKIDATA_URL = await localServer((_, response) => response.writeHead(403).end());
  const facts = write("many.txt", Array.from({ length: 40 }, (_, i) => `Item ${i} | size | 1`).join("\n"));
  expect((await ktgWith({ KTG_WIKIDATA_URL, KTG_CONTACT }, ["convert", facts, "--wikidata"])).stderr).toMatch(expected);
});

test("a run that version 0.2.0 began on split, merged and dropped entities resumes", async () => {
  const url = await localServer(wikidataMock().handle);
  writeCache("cache", url, [["all Q28", {}]]);
  for (const name of ["linked.csv", "linked.safetensors"]) copyFileSync(`src/cli/fixtures/${name}`, path(name));
  const call = "train linked.csv --wikidata --out linked.safetensors --resume --steps 2 --backend wasm";
  const { stdout } = await ktgWith({ KTG_WIKIDATA_URL: url, KTG_CONTACT: "me@example.org" }, call.split(" "));
  expect(stdout).toMatch(/^Done at step 2/);
});

test("a download that fails says where to get the files, and writes nothing", async () => {
  const KTG_DOWNLOAD_URL = await localServer((_, response) => response.end("not the data"));
  const result = await ktgWith({ KTG_DOWNLOAD_URL }, ["download", "simplequestions"]);
  expect(result).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(/hash.*by hand.*KTG4KBQG/) });
  expect(existsSync(path("simplequestions"))).toBe(false);
});
