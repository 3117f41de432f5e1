import { InputError } from "../errors.ts";
import { checkLength, type Token } from "./token.ts";
import { plainText, treebankTokens } from "./treebankTokens.ts";

const COLUMNS = ["id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc"] as const;

/** A line of a CoNLL-U sentence: a word, or a range such as `2-3` for words written as one. */
export type ConlluLine = Record<(typeof COLUMNS)[number], string>;

export interface ConlluSentence {
  comments: string[];
  lines: ConlluLine[];
}

const lineOf = (cells: string[]) =>
  Object.fromEntries(COLUMNS.map((column, i) => [column, cells[i] || "_"])) as ConlluLine;

export const wordsOf = ({ lines }: ConlluSentence) => lines.filter(({ id }) => !id.includes("-"));

const splitLines = (text: string) => text.split(/\r\n?|\n/);

/** Empty nodes such as `8.1` belong to the enhanced graph, and are left out. */
export function readConllu(text: string, name: string): ConlluSentence[] {
  const sentences: ConlluSentence[] = [];
  let sentence: ConlluSentence = { comments: [], lines: [] };
  let words = 0;
  [...splitLines(text), ""].forEach((raw, index) => {
    const line = raw.trim();
    if (line.startsWith("#")) return void sentence.comments.push(line);
    if (line === "") {
      if (words === 0) return;
      checkLength(wordsOf(sentence), `The sentence that ends on line ${index} of ${name}`);
      sentences.push(sentence);
      [sentence, words] = [{ comments: [], lines: [] }, 0];
      return;
    }
    const cells = line.split("\t").map((cell) => cell.trim());
    const where = `Line ${index + 1} of ${name}`;
    if (!/^\d+([-.]\d+)?$/.test(cells[0]) || !cells[1] || cells.length > COLUMNS.length) {
      throw new InputError(
        `${where} is not CoNLL-U, which has a word's number, the word and 8 more cells between tabs.`,
      );
    }
    if (cells[0].includes(".")) return;
    if (!cells[0].includes("-") && Number(cells[0]) !== ++words) {
      throw new InputError(
        `${where} has word number ${cells[0]} where ${words} is due. Number each sentence from 1, and put a blank line after it.`,
      );
    }
    sentence.lines.push(lineOf(cells));
  });
  return sentences;
}

function readPlainText(text: string, name: string): ConlluSentence[] {
  return splitLines(text).flatMap((line, index) => {
    const sentence = plainText(line);
    if (sentence === "") return [];
    const lines = treebankTokens(sentence, `Line ${index + 1} of ${name}`).map(({ form, joined }, i) => ({
      ...lineOf([`${i + 1}`, form]),
      misc: joined ? "SpaceAfter=No" : "_",
    }));
    return { comments: [`# text = ${sentence}`], lines };
  });
}

/** The sentences of a CoNLL-U file, or of a text with one a line. Blank lines are passed over. */
export function readSentences(text: string, name: string): ConlluSentence[] {
  const isConllu = /\.conllu(\.gz)?$/i.test(name) || /^1(\t[^\t\r\n]*){9}/m.test(text);
  const sentences = isConllu ? readConllu(text, name) : readPlainText(text, name);
  if (sentences.length === 0) throw new InputError(`${name} is empty: it holds no sentence to parse.`);
  return sentences;
}

/** The lines of a sentence annotated with `tree`. Of what it came with, only comments, forms and MISC stay. */
export function writeConllu({ comments, lines }: ConlluSentence, tree: Token[]): string {
  const rows = lines.map(({ id, form, misc }) => {
    const { upos = "_", head = "_", deprel = "_" } = id.includes("-") ? {} : tree[Number(id) - 1];
    return [id, form, "_", upos, "_", "_", head, deprel, "_", misc].join("\t");
  });
  return [...comments, ...rows, ""].join("\n");
}
