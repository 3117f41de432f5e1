import * as fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { indexRows } from "../knowledgeBase.ts";
import { openData } from "../openData.ts";
import { parseTyped } from "../readers/typed.ts";
import { file, spell } from "../testing/files.ts";
import { wikidataMock } from "../testing/wikidataMock.ts";
import { filterConfirmedNames, isValidCacheEntry } from "./cache.ts";
import { Wikidata } from "./client.ts";
import { findEntities, wantedEntities, withFound } from "./link.ts";

/** Returns a client whose `fetch` calls the mock, under fake timers. `waits` lists the idle times between requests. */
async function connect(faults = [], { maxEntityCount, cache, requestsPerMinute } = {}) {
  const { seen, handle } = wikidataMock(faults, maxEntityCount);
  const waits = [];
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] }).setTimerTickMode("nextTimerAsync");
  let lastActivityTime = Date.now();
  vi.stubGlobal("fetch", (url, { headers }) => {
    if (Date.now() - lastActivityTime > 100) waits.push(Math.round((Date.now() - lastActivityTime) / 500) * 500);
    lastActivityTime = Date.now();
    const { promise, resolve, reject } = Promise.withResolvers();
    const createResponse = (init) => ({
      writeHead: (status, headers) => createResponse({ status, headers }),
      end: (body) => resolve(new Response(body, init)),
      destroy: () => reject(new TypeError("fetch failed")),
    });
    handle({ url, headers }, createResponse());
    return promise;
  });
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  return { wikidata: new Wikidata({ url: "/api.php", requestsPerMinute }, cache), seen, waits };
}

const UNLABELLED = { isUnlabelled: true };
const status =
  (code, headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end("<html>No</html>");
const json = (value) => (response) => response.end(JSON.stringify(value));
const ADA = { label: "Ada Lovelace", description: "English mathematician", domain: "human" };
const LONDON = { label: "London", description: "capital of England", domain: "city" };

describe("the client", () => {
  test("names items, redirects, Freebase ids and properties, and survives a bad id", async () => {
    const { wikidata } = await connect();
    const names = await wikidata.describe(["Q20", "Q9999999999", "Q30", "Q99", "m.0ada", "m.0two", "m.0none", "P2048"]);
    expect(Object.fromEntries(names)).toEqual({
      Q20: ADA,
      Q9999999999: UNLABELLED,
      Q30: LONDON,
      Q99: UNLABELLED,
      "m.0ada": ADA,
      "m.0two": UNLABELLED,
      "m.0none": UNLABELLED,
      P2048: { label: "height" },
    });
  });

  test("asks for 50 ids a call, three calls at once, and for nothing twice", async () => {
    const { wikidata, seen } = await connect();
    const ids = Array.from({ length: 260 }, (_, i) => `Q${1000 + i}`);
    await wikidata.describe(ids);
    await wikidata.describe(ids);
    expect(seen.requests.map((query) => query.get("ids").split("|").length).sort()).toEqual([10, 50, 50, 50, 50, 50]);
    expect(seen.mostAtOnce).toBeLessThanOrEqual(3);
    expect(seen.requests.every((query) => query.get("origin") === "*")).toBe(true);
  });

  test.each([
    [undefined, 190],
    [10, 10],
  ])("with requestsPerMinute %s, waits after %i requests", async (requestsPerMinute, requestCount) => {
    const { wikidata, seen, waits } = await connect([], { requestsPerMinute });
    await Promise.all(Array.from({ length: requestCount }, (_, i) => wikidata.search(`name ${i}`)));
    expect([seen.mostAtOnce, waits]).toEqual([3, []]);
    await wikidata.search("one more");
    expect(waits).toEqual([60_000]);
  });

  test("requests the entities that a truncated reply omits, in smaller batches", async () => {
    const cache = new Map();
    const { wikidata, seen } = await connect([], { maxEntityCount: 2, cache });
    const ids = ["Q22", "Q99", "Q27", "Q28", "Q29", "Q21", "Q20"];
    const names = await wikidata.describe(ids);
    expect(ids.filter((id) => !names.get(id).label)).toEqual(["Q99"]);
    expect(names.get("Q20")).toEqual(ADA);
    expect(seen.requests.map((query) => query.get("ids").split("|").length)).toEqual([7, 4, 2, 1, 3]);
    expect([...cache].every(([key, value]) => isValidCacheEntry(key, value))).toBe(true);
    expect(filterConfirmedNames(new Map([...names, ["Q1", { label: undefined }]]))).toEqual(names);
  });

  test("names an entity whose claims alone exceed the size limit", async () => {
    const { wikidata } = await connect([], { maxEntityCount: 0 });
    expect((await wikidata.describe(["Q20"])).get("Q20")).toEqual({ ...ADA, domain: undefined });
  });

  test("caches nothing for an id that no reply holds", async () => {
    const cache = new Map();
    const { wikidata } = await connect(Array(2).fill(json({ entities: {} })), { cache });
    await expect(wikidata.describe(["Q20"])).rejects.toThrow(/lacks what was asked/);
    expect(cache.size).toBe(0);
  });

  test("offers only a property's preferred-rank statements, if it has any", async () => {
    const { wikidata } = await connect([], { cache: new Map([["facts Q26", []]]) });
    expect((await wikidata.facts("Q26")).map(spell)).toEqual([
      "Germany | capital | Berlin",
      "Germany | place of birth | Bonn",
      "Germany | place of birth | Berlin",
    ]);
  });

  test("a search stays one parameter, whatever it holds", async () => {
    const { wikidata, seen } = await connect();
    await wikidata.search("a&action=edit#b|c");
    expect(Object.fromEntries(seen.requests[0])).toMatchObject({
      action: "wbsearchentities",
      search: "a&action=edit#b|c",
    });
  });

  test("an item's facts have dates and units, and no codes or unknown values", async () => {
    const { wikidata } = await connect();
    expect((await wikidata.facts("Q20")).map(spell)).toEqual([
      "Ada Lovelace | place of birth | London",
      "Ada Lovelace | date of birth | 1815-12-10",
      "Ada Lovelace | date of death | 1852",
      "Ada Lovelace | height | 1.65 metre",
    ]);
  });

  test.each([
    ["429 with Retry-After", [status(429, { "Retry-After": "7" })], [7000]],
    ["429 without it", [status(429), status(429)], [5000, 10_000]],
    ["503", [status(503)], [5000]],
    ["a rate limit as HTTP 200", [json({ error: { code: "ratelimited" } })], [5000]],
    ["a dropped connection", [(response) => response.destroy()], [500]],
    ["a reply that is cut short", [(response) => response.end('{"search":[')], [500]],
  ])("backs off after %s", async (_, faults, expected) => {
    const { wikidata, waits } = await connect(faults);
    expect(await wikidata.search("Ada")).toMatchObject([{ id: "Q20" }]);
    expect(waits).toEqual(expected);
  });

  test.each([
    [Array(6).fill(status(429)), /too busy/],
    [[status(429, { "Retry-After": "3600" })], /too busy/],
    [[status(403)], /HTTP 403/],
    [Array(3).fill(status(200)), /sign in/],
    [Array(3).fill((response) => response.destroy()), /cannot be reached/],
    [[json({ error: { code: "badvalue", info: "Unknown language." } })], /Unknown language/],
    [[json({})], /lacks what was asked/],
  ])("gives up with the cause, and keeps no failure in its cache: %#", async (faults, cause) => {
    const { wikidata } = await connect(faults);
    await expect(wikidata.search("Ada")).rejects.toThrow(cause);
    expect(await wikidata.search("Ada")).toHaveLength(1);
  });
});

describe("linking", () => {
  const rows = parseTyped("ada lovelace | born in | London\nMercury | found in | 1631\nNobody | mail | jo@example.com");
  async function link(rows, { wikidata }, options?) {
    const { found, report } = await findEntities(wantedEntities(rows), wikidata, options);
    return { rows: withFound(rows, found), report };
  }

  test("links a label that one item has, lists one that several have, and sends no number or address", async () => {
    const mock = await connect();
    const { rows: linked, report } = await link(rows, mock);
    expect(linked[0].entities).toEqual([
      { ...ADA, label: "ada lovelace", id: "Q20" },
      { ...LONDON, id: "Q21" },
    ]);
    expect(linked.slice(1)).toEqual(rows.slice(1));
    expect(report).toMatchObject({ linked: 2, notFound: 1, left: 0, ambiguous: [{ label: "Mercury" }] });
    expect(mock.seen.requests.join()).not.toMatch(/1631|example/);
  });

  test("the user's choice, or the entity's own description, settles an ambiguous label", async () => {
    const mock = await connect();
    const [{ key }] = (await link(rows, mock)).report.ambiguous;
    const chosen = await link(rows, mock, { choices: new Map([[key, "Q23"]]) });
    expect(chosen.rows[1].entities[0]).toEqual({ label: "Mercury", id: "Q23", description: "chemical element" });
    const described = [{ ...rows[1], entities: [{ label: "Mercury", description: "First planet" }, { label: "1" }] }];
    expect((await link(described, mock)).rows[0].entities[0]).toEqual({
      label: "Mercury",
      description: "First planet",
      domain: "planet",
    });
  });

  test("a namesake with a description of its own is not taken for the item", async () => {
    const own = [{ entities: [{ label: "London", description: "my cat" }, { label: "4" }], relations: ["age"] }];
    expect((await link(own, await connect())).rows).toEqual(own);
  });

  test("an entity that only one mention describes stays one node", async () => {
    const [first, second] = ["Notes | author | Ada Lovelace", "Ada Lovelace | born in | London"].flatMap((line) =>
      parseTyped(line),
    );
    second.entities[0].description = ADA.description;
    const { rows: linked, report } = await link([first, second], await connect());
    expect([linked[0].entities[1], linked[1].entities[0]]).toEqual([ADA, ADA]);
    expect(report).toMatchObject({ linked: 2, notFound: 1 });
  });

  test("aliases of one item are described, and stay separate nodes", async () => {
    const { rows: linked } = await link(parseTyped("George Eliot | real name | Mary Ann Evans"), await connect());
    expect(indexRows(linked).entities).toEqual(
      ["George Eliot", "Mary Ann Evans"].map((label) => ({ label, description: "English novelist", domain: "human" })),
    );
  });

  test("sends no date or truth value", () => {
    expect(wantedEntities(parseTyped("March 1984 | leap year | true"))).toEqual([]);
  });

  test("no result changes the graph's labels, triples or descriptions", () => {
    const entity = fc.record(
      {
        label: fc.constantFrom("A", "B", "C", "true"),
        id: fc.constantFrom("Q1", "Q2", "local"),
        description: fc.constantFrom("x", "y"),
        domain: fc.constant("type"),
      },
      { requiredKeys: ["label"] },
    );
    const row = fc.record({ entities: fc.tuple(entity, entity), relations: fc.constant(["r"]) });
    const match = fc.record({ id: fc.constantFrom("Q1", "Q2", "Q3"), description: fc.constantFrom("x", "y", "z") });
    const property = fc.property(
      fc.array(row, { maxLength: 4 }),
      fc.array(match, { minLength: 8 }),
      (rows, matches) => {
        const found = new Map(wantedEntities(rows).map(({ key }, i) => [key, matches[i]]));
        const [before, after] = [indexRows(rows), indexRows(withFound(rows, found))];
        expect(after.triples).toEqual(before.triples);
        expect(after.entities).toMatchObject(before.entities);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  test("a failure keeps what was found, and stopping sends no more", async () => {
    const many = [...rows, ...parseTyped(Array.from({ length: 60 }, (_, i) => `Thing ${i} | size | 1`).join("\n"))];
    const failing = await link(many, await connect([...Array(55), status(403)]));
    expect(failing.report).toMatchObject({ linked: 2, left: 14, failure: expect.stringContaining("403") });

    const [mock, stop] = [await connect(), new AbortController()];
    const stopped = await link(many, mock, { signal: stop.signal, onProgress: () => stop.abort() });
    expect([stopped.report.left, stopped.report.failure]).toEqual([64, undefined]);
    expect(mock.seen.requests.length).toBeLessThanOrEqual(3);
  });

  test("a file of ids is read with Wikidata's names, and an id with none is listed", async () => {
    const { wikidata } = await connect();
    const lines =
      "m/0ada\tpeople/person/place_of_birth\tm/0lon\twhere was ada born\nQ21\tR2048\tQ20\twho is it\nQ99\tP19\tQ21\twho is it";
    const { rows, skipped } = await openData([file("ids.txt", lines)], { lookUp: (ids) => wikidata.describe(ids) });
    expect(rows.map(spell)).toEqual([
      "Ada Lovelace | people/person/place_of_birth | London | where was ada born",
      "London | height of | Ada Lovelace | who is it",
    ]);
    expect(skipped).toMatchObject([{ line: 3, reason: "“Q99” is an id, and no name is known for it" }]);
  });
});
