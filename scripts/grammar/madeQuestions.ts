import { randomStream, streamKey } from "../../src/random.ts";
import { FUNCTION_WORDS, PHRASES, WORD_CLASSES } from "./questionPatterns.ts";
import type { Sentence } from "./treebanks.ts";

const MAX_WORDS = 16;

/** Questions with their trees, drawn from the patterns. `treebank` supplies the words of the open classes. */
export function makeQuestions(count: number, treebank: Sentence[]): Sentence[] {
  const random = randomStream(streamKey("questions"));
  const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
  const formsByTag = new Map<string, string[]>();
  for (const { form, tag } of treebank.flat()) {
    if (!formsByTag.has(tag)) formsByTag.set(tag, []);
    formsByTag.get(tag)!.push(form);
  }

  const single = (form: string, tag: string) => [{ form, tag, upos: tag.split(":")[0], head: 0, deprel: "root" }];

  function expand(name: string): Sentence {
    if (name in FUNCTION_WORDS) return single(name, FUNCTION_WORDS[name]);
    if (name in WORD_CLASSES) {
      const { tag, words, open = 0 } = WORD_CLASSES[name];
      return single(pick(random() < open ? formsByTag.get(tag)! : words.split(/\s+/)), tag);
    }
    let length = 0;
    const items = pick(PHRASES[name])
      .split(" ")
      .map((item) => {
        const [word, head, deprel = "root"] = item.split("/");
        const tokens = expand(word);
        const start = length;
        length += tokens.length;
        return { tokens, start, top: start + 1 + tokens.findIndex((token) => token.head === 0), head, deprel };
      });
    return items.flatMap(({ tokens, start, head, deprel }) =>
      tokens.map((token) =>
        token.head > 0
          ? { ...token, head: token.head + start }
          : { ...token, head: head ? items[Number(head) - 1].top : 0, deprel },
      ),
    );
  }

  const questions: Sentence[] = [];
  while (questions.length < count) {
    const question = expand("QUESTION");
    if (question.length <= MAX_WORDS) questions.push(question);
  }
  return questions;
}
