import { expect, test } from "vitest";
import { attachmentScores } from "../../../scripts/grammar/attachment.ts";
import { isQuestion, readTreebank } from "../../../scripts/grammar/treebanks.ts";
import { loadParser } from "../grammar.ts";
import { loadAsset } from "../testing/shipped.ts";

test("labelled attachment on the EWT test file and on its questions", async () => {
  const parser = { parse: await loadParser(loadAsset) };
  const sentences = readTreebank(`${process.env.KTG_DATA}/treebanks`, "en_ewt-ud-test.conllu");
  expect(attachmentScores(parser, sentences).LAS).toBeGreaterThanOrEqual(78);
  expect(attachmentScores(parser, sentences.filter(isQuestion)).LAS).toBeGreaterThanOrEqual(82);
});
