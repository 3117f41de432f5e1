import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PUBLIC_DATA } from "../data/downloads/catalogue.ts";
import { download } from "../data/downloads/download.ts";
import { openData } from "../data/openData.ts";
import { publicFile } from "../data/testing/publicFiles.ts";
import { localServer } from "../data/testing/server.ts";
import { workspace } from "./testing/ktg.ts";

const { ktgWith, path, write } = workspace();
const rowsOf = async (name) => (await openData([{ name, bytes: readFileSync(name) }])).rows;

test("ktg download writes PathQuestion's standard split, fetches it once, and replaces no other file", async () => {
  let requests = 0;
  const KTG_DOWNLOAD_URL = await localServer(({ url }, response) => (requests++, response.end(publicFile(url))));
  const { status, stdout } = await ktgWith({ KTG_DOWNLOAD_URL }, ["download", "pathquestion"]);
  expect(status).toBe(0);
  for (const name of ["train.txt", "valid.txt", "test.txt"]) {
    const standard = await rowsOf(join(process.env.KTG_DATA, "pathquestion/standard", name));
    expect(JSON.stringify(await rowsOf(join(stdout.trim(), name))) === JSON.stringify(standard)).toBe(true);
  }

  write("mine/test.txt", "my own");
  const refused = await ktgWith({ KTG_DOWNLOAD_URL }, ["download", "pathquestion", "--out", "mine"]);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("exists, with other content") });
  expect([readFileSync(path("mine/test.txt"), "utf8"), requests]).toEqual(["my own", 11]);
});

test("SimpleQuestions' validation and test files download, and open as named splits", async () => {
  const [folder] = PUBLIC_DATA.simplequestions.folders;
  const files = Object.fromEntries(Object.entries(folder.files).filter(([name]) => !name.includes("train")));
  const host = await localServer(({ url }, response) => response.end(publicFile(url)));
  const cache = { get: async () => undefined, set: async () => undefined };
  const data = { ...PUBLIC_DATA.simplequestions, folders: [{ ...folder, files }] };
  const dataset = await openData(await download(data, { host, cache }));
  expect(dataset.files.map(({ split }) => split)).toEqual(["test", "valid", undefined, undefined]);
  expect(dataset.files[0].rows).toBe(7054);
});
