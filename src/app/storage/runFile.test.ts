import * as fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { assertRunExportable, fromJson, readRunFile, toJson, writeRunFile } from "./runFile.ts";

const bundle = {
  record: { id: "1", name: "Run 1 <é>" },
  model: Uint8Array.of(1, 2, 3),
  checkpoint: Uint8Array.of(4, 5),
  data: toJson({ train: [] }),
};
const file = writeRunFile(bundle);

test("a run reads back as it was written, with or without the parts that resume it", () => {
  expect(readRunFile(file)).toEqual(bundle);
  const ended = { record: bundle.record, model: bundle.model };
  expect(readRunFile(writeRunFile(ended))).toEqual(ended);
});

test("a truncated or changed file gives the same run or a message", async () => {
  const place = fc.nat(file.length - 1);
  await fc.assert(
    fc.property(place, fc.nat(255), fc.boolean(), (at, byte, cut) => {
      let read;
      try {
        read = readRunFile(cut ? file.slice(0, at) : file.with(at, byte));
      } catch (error) {
        return error.name === "InputError";
      }
      expect(read).toEqual(bundle);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a newer file and a foreign archive are each named", () => {
  const files = unzipSync(file);
  const manifest = toJson({ ...fromJson(files["manifest.json"]), version: 99 });
  expect(() => readRunFile(zipSync({ ...files, "manifest.json": manifest }, { level: 0 }))).toThrow(/newer/);
  expect(() => readRunFile(zipSync({ "notes.txt": toJson("hello") }))).toThrow(/not a run/);
});

test("a run is refused if its model, checkpoint and rows together would not fit a run file", () => {
  const data = { train: [], valid: [] };
  assertRunExportable({ modelBytes: 250e6, checkpointBytes: 1500e6, headerBytes: 0 }, data);
  const sizes = { modelBytes: 300e6, checkpointBytes: 1800e6, headerBytes: 0 };
  expect(() => assertRunExportable(sizes, data)).toThrow("limit is 2,000 MB");
  expect(() => writeRunFile({ record: {}, checkpoint: new Uint8Array(2e9) })).toThrow("limit is 2,000 MB");
});
