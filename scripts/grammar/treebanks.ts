import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileText } from "../../src/data/fileText.ts";
import { readConllu, wordsOf } from "../../src/grammar/conllu.ts";
import { mainRelation, type Token } from "../../src/grammar/token.ts";

/** A treebank's word, with its tag among the parser's own. */
export interface GoldToken extends Token {
  tag: string;
}
export type Sentence = GoldToken[];

const WH_WORD = /^(wh(at|ich|o|om|ose|ere|en|y)(ever)?|how)$/;

/** ATIS has features and no Penn tags; CHILDES has the reverse. */
function subtype(form: string, lemma: string, upos: string, penn: string, feats: string): string | false {
  const has = (pennTag: string, feature: RegExp) => (penn === "_" ? feature.test(feats) : penn === pennTag);
  switch (upos) {
    case "NOUN":
      return has("NNS", /Plur/) && "plural";
    case "VERB":
      if (has("VBG", /Pres.*Part|Ger/)) return "ing";
      return has("VBN", /Part/) ? "participle" : has("VB", /Inf|Imp/) && "base";
    case "AUX":
      return (lemma === "be" || lemma === "have") && lemma;
    case "PRON":
      if (form === "whose" || has("PRP$", /Poss/)) return "possessive";
      return (WH_WORD.test(form) || penn === "WDT") && "wh";
    case "DET":
    case "ADV":
      return WH_WORD.test(form) && "wh";
    case "PART":
      return lemma === "to" ? "to" : /^['’]?s?$/.test(form) && "possessive";
    case "PUNCT":
      return form === "," ? "comma" : penn === "HYPH" ? "hyphen" : (penn === "-LRB-" || penn === "``") && "open";
    default:
      return false;
  }
}

export function readTreebank(folder: string, name: string): Sentence[] {
  const bytes = readFileSync(join(folder, name));
  return readConllu(fileText({ name, bytes }), name).map((sentence) =>
    wordsOf(sentence).map(({ form, lemma, upos, xpos, feats, head, deprel }) => {
      const refined = subtype(form.toLowerCase(), lemma, upos, xpos, feats);
      const tag = refined ? `${upos}:${refined}` : upos;
      return { form, upos, tag, head: Number(head), deprel: mainRelation(deprel) };
    }),
  );
}

export const isQuestion = (sentence: Sentence) => sentence.at(-1)!.form.includes("?");

/** ATIS has no punctuation, and many of its sentences are requests. */
export const opensAsQuestion = ([first]: Sentence) => first.upos === "AUX" || WH_WORD.test(first.form);

/** CHILDES comes as one file, so every tenth question is kept out of training. */
export function readChildes(folder: string): { train: Sentence[]; dev: Sentence[] } {
  const all = readTreebank(folder, "en_childes-questions.conllu");
  return { train: all.filter((_, i) => i % 10 !== 0), dev: all.filter((_, i) => i % 10 === 0) };
}
