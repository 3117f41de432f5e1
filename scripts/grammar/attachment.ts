import type { Parser } from "../../src/grammar/parser/parser.ts";
import { isQuestion, opensAsQuestion, readChildes, readTreebank, type Sentence } from "./treebanks.ts";

/** Percentages over all words but punctuation, from the treebank's tokens and the parser's own tags. */
export function attachmentScores(parser: Pick<Parser, "parse">, sentences: Sentence[]) {
  let words = 0;
  let tags = 0;
  let heads = 0;
  let arcs = 0;
  for (const gold of sentences) {
    parser.parse(gold.map((token) => token.form)).forEach((token, i) => {
      if (gold[i].upos === "PUNCT") return;
      words++;
      if (token.upos === gold[i].upos) tags++;
      if (token.head === gold[i].head) heads++;
      if (token.head === gold[i].head && token.deprel === gold[i].deprel) arcs++;
    });
  }
  const percent = (count: number) => Number(((100 * count) / words).toFixed(2));
  return { sentences: sentences.length, words, UPOS: percent(tags), UAS: percent(heads), LAS: percent(arcs) };
}

export function printAttachment(parser: Pick<Parser, "parse">, folder: string, split: "dev" | "test"): void {
  const ewt = readTreebank(folder, `en_ewt-ud-${split}.conllu`);
  const sets = {
    [`EWT ${split}`]: ewt,
    [`EWT ${split}, questions`]: ewt.filter(isQuestion),
    [`ATIS ${split}, questions`]: readTreebank(folder, `en_atis-ud-${split}.conllu`).filter(opensAsQuestion),
    ...(split === "dev" && { "CHILDES, held out": readChildes(folder).dev }),
  };
  console.table(Object.fromEntries(Object.entries(sets).map(([name, set]) => [name, attachmentScores(parser, set)])));
}
