import { expect, test } from "vitest";
import { splitForFineTuning } from "./fineTuning.ts";

const rows = (count) =>
  Array.from({ length: count }, (_, i) => ({
    entities: [{ label: `a${i}` }, { label: "b" }],
    relations: ["r"],
    question: `What is a${i}?`,
  }));

test.each([
  { files: [{ rows: 3 }], want: [3, 0, 0] },
  { files: [{ rows: 994 }], want: [994, 0, 0] },
  { files: [{ rows: 994 }], shares: "train-valid", want: [994, 0, 0] },
  { files: [{ rows: 994, split: "train" }], want: [994, 0, 0] },
  { files: [{ rows: 1000 }], want: [700, 100, 200] },
  { files: [{ rows: 1000 }], shares: "train-valid", want: [900, 100, 0] },
  { files: [{ rows: 1000, split: "train" }], want: [900, 100, 0] },
  { files: [{ rows: 50 }], by: "subject", want: [35, 5, 10] },
  { files: [{ rows: 200 }, { rows: 5, split: "valid" }], want: [200, 5, 0] },
  { files: [{ rows: 20 }, { rows: 5, split: "test" }], want: [20, 0, 5] },
])("fine-tuning splits $files into $want", ({ files, want, ...options }) => {
  const dataset = { files, rows: rows(files.reduce((sum, file) => sum + file.rows, 0)) };
  const { train, valid, test } = splitForFineTuning(dataset, { seed: 1, ...options });
  expect([train.length, valid.length, test.length]).toEqual(want);
});
