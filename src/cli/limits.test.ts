import { truncateSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { workspace } from "./testing/ktg.ts";

const { ktgWith, path, write } = workspace();
const TOO_MANY = 5_001_000;

/** Five million rows would fill this heap many times over, so a refusal must come before they are built. */
const convert = (name) => ktgWith({ NODE_OPTIONS: "--max-old-space-size=256" }, ["convert", name]);
const refusal = (limit) => ({ status: 1, stdout: "", stderr: expect.stringContaining(`limit of ${limit}`) });

test.each([
  ["typed triples", () => "a|r|b\n".repeat(TOO_MANY)],
  ["a table with old Mac line ends", () => `s,p,o\r${"a,r,b\r".repeat(TOO_MANY)}`],
  ["JSON Lines", () => '["a","r","b"]\n'.repeat(TOO_MANY)],
  ["a JSON array on one line", () => `[${'["a","r","b"],'.repeat(TOO_MANY)}[]]`],
  ["Turtle on one line", () => `@prefix : <http://example.org/> . :a :r ${":b,".repeat(TOO_MANY)}:c .`],
])("too many rows of %s are refused in a small heap", async (_, text) => {
  expect(await convert(write("rows", text()))).toEqual(refusal("5 million"));
});

test("too many bytes are refused, whether plain or packed", async () => {
  truncateSync(path(write("plain", "")), 500_000_001);
  write("bomb.gz", Buffer.concat(Array(60).fill(gzipSync(Buffer.alloc(1e7, "a")))));
  const zip = Buffer.from(zipSync({ "a.txt": Buffer.from("a|r|b") }));
  // The directory's word for the size is checked before anything is unpacked.
  zip.writeUInt32LE(600_000_000, zip.indexOf("PK\x01\x02") + 24);
  for (const name of ["plain", "bomb.gz", write("bomb.zip", zip)])
    expect(await convert(name)).toEqual(refusal("500 MB"));
});
