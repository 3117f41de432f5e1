import type { InputFile } from "../data/dataset.ts";
import { fileText } from "../data/fileText.ts";
import type { Match } from "../grammar/attribution.ts";
import { readSentences, wordsOf, writeConllu } from "../grammar/conllu.ts";
import { loadParser, type Grammar } from "../grammar/grammar.ts";
import type { Decays } from "../grammar/kernel.ts";
import type { Token } from "../grammar/token.ts";
import { plainText, treebankTokens } from "../grammar/treebankTokens.ts";
import { sentenceBleu } from "../metrics/bleu.ts";
import { rougeL } from "../metrics/rouge.ts";
import { SUBJECT } from "../text/goldTypes.ts";
import { tokenise } from "../text/tokenisations.ts";
import type { LoadAsset } from "./assets.ts";
import { drawnMatch } from "./treeMatches.ts";

export { loadGrammar, type Grammar } from "../grammar/grammar.ts";
export { DEFAULT_DECAYS, type Decays } from "../grammar/kernel.ts";

/** A file's sentences as CoNLL-U, one at a time. The whole file is checked before the first is parsed. */
export async function* parseFile(file: InputFile, loadAsset: LoadAsset): AsyncGenerator<string> {
  const sentences = readSentences(fileText(file), file.name);
  const parse = await loadParser(loadAsset);
  for (const sentence of sentences) yield writeConllu(sentence, parse(wordsOf(sentence).map(({ form }) => form)));
}

export interface QuestionPair {
  a: string;
  /** The reference, for BLEU and ROUGE-L. DPTS is symmetric. */
  b: string;
  /** A name to read as one common word, as the reward does with a row's subject. */
  subject?: string;
}

/** A word of a compared question. The subject is one word, with its name as its form. */
export interface ComparedToken extends Token {
  isSubject: boolean;
}

export interface Comparison {
  dpts: number;
  bleu: number;
  rougeL: number;
  a: ComparedToken[];
  b: ComparedToken[];
  /** What token `i` of `a` and token `j` of `b` add to DPTS. */
  tokenPairs: number[][];
  /** The largest pairs, which cover 95% of the score; then the number of other pairs, and their sum. */
  leading: Match[];
  others: number;
  remainder: number;
}

const formsOf = (text: string, what: string) => treebankTokens(text, what).map(({ form }) => form);

function collapse(forms: string[], name: string[]): string[] {
  const start = forms.findIndex((_, at) =>
    name.every((part, i) => part.toLowerCase() === forms[at + i]?.toLowerCase()),
  );
  return name.length > 0 && start >= 0 ? forms.toSpliced(start, name.length, SUBJECT) : forms;
}

/** Compares two typed questions. Throws if either is empty or too long. */
export function compareQuestions(grammar: Grammar, pair: QuestionPair, decays?: Decays): Comparison {
  const subject = plainText(pair.subject ?? "");
  const name = subject ? formsOf(subject, "The subject") : [];
  const a = collapse(formsOf(pair.a, "The first question"), name);
  const b = collapse(formsOf(pair.b, "The second question"), name);
  const match = grammar.scorer().match(a, b, decays);

  const [hypothesis, reference] = [pair.a, pair.b].map((text) => tokenise(plainText(text), "words"));
  return {
    dpts: match.dpts,
    bleu: sentenceBleu(hypothesis, [reference]),
    rougeL: rougeL(hypothesis, [reference]),
    tokenPairs: match.tokenPairs,
    ...drawnMatch(match, subject),
  };
}
