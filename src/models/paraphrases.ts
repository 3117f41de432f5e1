import type { Row } from "../data/row.ts";
import { articleFor } from "../text/article.ts";
import { FUNCTION_WORDS } from "../text/functionWords.ts";
import { INTERROGATIVES } from "../text/goldTypes.ts";
import { IRREGULAR_VERBS } from "../text/irregularVerbs.ts";
import { PREPOSITIONS } from "../text/morphology.ts";
import { levels } from "../text/words.ts";
import { withoutEnd } from "./printed.ts";
import type { Hypothesis } from "./search.ts";

/** Words that frame a question and leave its sense alone. */
const FRAMING = new Set([
  ...FUNCTION_WORDS,
  ...INTERROGATIVES,
  ..."do does did whom name thing person place date exactly listed given known total number".split(" "),
]);
const STEM_LETTERS = 4;
/** In nats: a question that drifts must be fifty times as likely as one that does not. */
const FAULT_COST = 4;
/** "Where" and "when" say a preposition themselves. */
const SAYS_PREPOSITION = /^(where|when)\b|\b(where|when)$/;
/** Each asks for its own kind of answer, which "what" and "which" can ask for too. */
const SPECIFIC = ["who", "where", "when", "how"];

const PARTICIPLES = IRREGULAR_VERBS.filter((verb) => ![verb.base, verb.past].includes(verb.participle));
/** Slips of a model that copies: "who written", "the is". */
const SLIP = new RegExp(`\\b((who|the) (${PARTICIPLES.map(({ participle }) => participle).join("|")})|the is)\\b`);

const hasWrongArticle = (tokens: string[]): boolean =>
  tokens.some((word, i) => /^an?$/.test(tokens[i - 1]) && word[0] !== "<" && articleFor(word) !== tokens[i - 1]);

const stemOf = (word: string): string => word.slice(0, STEM_LETTERS);

/** The verb of "did S exile" or "was S exiled", and whether the subject does it. */
function voiceOf(tokens: string[]): { verb: string; active: boolean } | undefined {
  const [, auxiliary, verb] = /\b(do|does|did|is|are|was|were) <subj> (?:<desc> )?(\w+)/.exec(tokens.join(" ")) ?? [];
  return verb ? { verb: stemOf(verb), active: auxiliary[0] === "d" } : undefined;
}

/**
 * Orders other questions as alternatives to the best: the likeliest first, but last those that drift from its sense.
 * A search finds many near misses, which swap one word of the best question for a wrong one.
 */
export function asParaphrases(best: string[], others: Hypothesis[], { relations }: Row): Hypothesis[] {
  const names = relations.map((relation) => levels(relation).at(-1)!);
  const said = new Set([...best, ...names.flat()].map(stemOf));
  const needed = names.map((name) => name.at(-1)!).filter((word) => PREPOSITIONS.has(word) && best.includes(word));
  const bestVoice = voiceOf(best);

  function faultsOf({ tokens }: Hypothesis): number {
    const words = withoutEnd(tokens);
    const [text, last, voice] = [words.join(" "), words.at(-1)!, voiceOf(words)];
    const faults = [
      tokens.some((word) => word[0] !== "<" && !FRAMING.has(word) && !said.has(stemOf(word))),
      needed.some((word) => !tokens.includes(word)) && !SAYS_PREPOSITION.test(text),
      SPECIFIC.includes(tokens[0]) && SPECIFIC.includes(best[0]) && tokens[0] !== best[0],
      // "What did S study" for "where did S study".
      SAYS_PREPOSITION.test(best[0]) && /^what d(o|oes|id) <subj> \w+$/.test(text),
      SAYS_PREPOSITION.test(tokens[0]) && PREPOSITIONS.has(last) && !said.has(stemOf(last)) && last !== "from",
      voice?.verb === bestVoice?.verb && voice?.active !== bestVoice?.active,
    ];
    return faults.filter(Boolean).length + 2 * Number(SLIP.test(text) || hasWrongArticle(tokens));
  }
  return others
    .map((hypothesis) => ({ hypothesis, score: hypothesis.logProbability - FAULT_COST * faultsOf(hypothesis) }))
    .sort((a, b) => b.score - a.score)
    .map(({ hypothesis }) => hypothesis);
}
