import { gzipSync } from "node:zlib";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openData } from "../openData.ts";
import { spell } from "../testing/files.ts";
import { workbook } from "../testing/writers.ts";

const HEADER = ["Subject", "Relation", "Object"];
const text = (content) => Buffer.from(content);
const openPacked = (bytes) => openData([{ name: "data", bytes }]);

test("a workbook's dates are ISO 8601, its numbers are as shown, and its rows keep their numbers", async () => {
  const values = [new Date(Date.UTC(1990, 1, 3)), 0.1 + 0.2, "007", null];
  const { rows, skipped } = await openData([
    await workbook([["My facts"], [], HEADER, ...values.map((value) => ["Ada", "has", value])]),
  ]);
  expect(rows.map(({ entities }) => entities[1].label)).toEqual(["1990-02-03", "0.3", "007"]);
  expect(skipped).toMatchObject([{ line: 7 }]);
});

test("every sheet is read, and one of notes is listed", async () => {
  const { rows, passedOver } = await openData([
    await workbook([["Some notes"]], [HEADER, ["a", "r", "b"]], [HEADER, ["c", "r", "d"]]),
  ]);
  expect(rows.map(spell)).toEqual(["a | r | b", "c | r | d"]);
  expect(passedOver).toMatchObject([{ file: "facts.xlsx (Sheet1)" }]);
});

test("an archive's files have their splits, and its read-me and system files are left out", async () => {
  const example = (name) => text(`s,p,o,question\n${name},r,b,what is ${name}?`);
  const { files } = await openPacked(
    zipSync({
      "quiz/train.csv": example("a"),
      "quiz/test.csv.gz": gzipSync(example("c")),
      "quiz/README.md": text("x, y, z"),
      "__MACOSX/quiz/._train.csv": text("x, y, z"),
    }),
  );
  expect(files).toMatchObject([
    { name: "data/quiz/test.csv.gz", split: "test" },
    { name: "data/quiz/train.csv", split: "train" },
  ]);
});

const LINES = text("a | r | b\n".repeat(1000));

// The first length fills the decoder's 64 kB piece exactly.
test.each([8192, 3, 0])("a gzip file of several members is read whole, with %i rows in its first", async (count) => {
  const members = ["a|rel|b\n".repeat(count), "", "c|rel|d\n"].map((content) => gzipSync(content));
  const { rows } = await openPacked(Buffer.concat([...members, Buffer.alloc(4)]));
  expect([rows.length, spell(rows.at(-1))]).toEqual([count + 1, "c | rel | d"]);
});

test("a gzip file that is cut anywhere but between its members is refused", async () => {
  const member = gzipSync(LINES);
  const both = Buffer.concat([member, member]);
  for (let length = 2; length < both.length; length++) {
    if (length === member.length) continue;
    await expect(openPacked(both.subarray(0, length)), `${length} bytes`).rejects.toThrow(/damaged or incomplete/);
  }
});

function understated() {
  const zip = Buffer.from(zipSync({ "a.txt": LINES }));
  zip.writeUInt32LE(10, zip.indexOf("PK\x01\x02") + 24);
  return zip;
}

function withWrongChecksum() {
  const bytes = gzipSync(LINES, { level: 0 });
  bytes[bytes.indexOf("a | r")] ^= 2;
  return bytes;
}

async function withStrayCell() {
  const parts = unzipSync((await workbook([HEADER, ["a", "r", "b"]])).bytes);
  const sheet = "xl/worksheets/sheet1.xml";
  const stray = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>';
  return zipSync({ ...parts, [sheet]: text(Buffer.from(parts[sheet]).toString().replace("</sheetData>", stray)) });
}

test.each([
  [
    "a gzip file with zeros between its members",
    () => Buffer.concat([gzipSync(LINES), Buffer.alloc(9), gzipSync(LINES)]),
    /damaged or incomplete/,
  ],
  ["a gzip file with a changed byte", withWrongChecksum, /damaged or incomplete/],
  ["a cut archive", () => zipSync({ "a.txt": LINES }).subarray(0, 60), /damaged or incomplete/],
  ["an archive that understates its size", understated, /damaged or incomplete/],
  ["archives within archives", () => gzipSync(gzipSync(gzipSync(gzipSync(LINES)))), /within archives/],
  ["a text document", () => zipSync({ "[Content_Types].xml": text("<a/>") }), /Save it as .xlsx/],
  ["a sheet with a stray cell far out", withStrayCell, /million cells/],
])("%s is refused with the cause", async (_, bytes, cause) => {
  await expect(openPacked(await bytes())).rejects.toThrow(cause);
});
