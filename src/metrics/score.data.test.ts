import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scoreTexts } from "./score.ts";

const cases = JSON.parse(readFileSync(`${process.env.KTG_DATA}/scoring/metrics.json`, "utf8"));

test.each(cases)("equals pycocoevalcap and METEOR 1.5: $name", ({ hypotheses, references, ...expected }) => {
  const scores = scoreTexts(hypotheses, references, "atomic");
  for (const metric of ["bleu4", "meteor", "rougeL"]) {
    expect(Math.abs(scores[metric] - expected[metric]), metric).toBeLessThan(1e-9);
  }
});
