import { FUNCTION_WORDS } from "./functionWords.ts";
import { IRREGULAR_VERBS } from "./irregularVerbs.ts";

/** What a plain form can be, likeliest use first. A word that is not listed counts as a noun. */
export const WORD_CLASSES = ["noun", "person", "adjective", "nounOrVerb", "verbOrNoun", "verb"] as const;
export type WordClass = (typeof WORD_CLASSES)[number];
/** The plain forms of each class, joined by spaces. */
export type WordClasses = Record<WordClass, string>;

export const ENDINGS = ["none", "s", "ed", "past", "participle", "ing", "agent", "function"] as const;

export interface WordShape {
  ending: (typeof ENDINGS)[number];
  wordClass: WordClass;
  /** Its plain form, -s form and past participle; none for a function word. */
  forms: string[];
}

export const PREPOSITIONS: ReadonlySet<string> = new Set(
  `about above across after against along among around as at before behind below beneath beside between beyond by
  during for from in inside into near of off on onto outside over per since through to toward towards under until upon
  via with within without`.split(/\s+/),
);
const GRAMMAR_WORDS = new Set([...PREPOSITIONS, ...FUNCTION_WORDS]);
const BY_FORM = new Map(IRREGULAR_VERBS.flatMap((verb) => Object.values(verb).map((form) => [form, verb] as const)));

function withS(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ies`;
  return /(s|sh|ch|x|z|go)$/.test(base) ? `${base}es` : `${base}s`;
}

function withEd(base: string): string {
  if (/[^aeiou]y$/.test(base)) return `${base.slice(0, -1)}ied`;
  const doubles =
    /^[^aeiou]*[aeiou][bdgmnprt]$|((ad|com|e|o|per|sub|trans)mit|(con|de|in|re|trans)fer|cur|pel|trol)$/.test(base);
  return doubles ? `${base}${base.at(-1)}ed` : `${base.replace(/e$/, "")}ed`;
}

/** The plain forms that could give this ending; the first is the best guess if none is a known word. */
function basesBefore(word: string, ending: string): string[] {
  const stem = word.slice(0, -ending.length);
  if (ending === "s") {
    if (/..ies$/.test(word)) return [`${word.slice(0, -3)}y`, stem];
    return /(ss|sh|ch|x|o)es$/.test(word) ? [word.slice(0, -2), stem] : [stem, word.replace(/es$/, "")];
  }
  if (/..ied$/.test(word)) return [`${word.slice(0, -3)}y`, `${stem}e`];
  if (/([bdglmnprt])\1$/.test(stem)) return stem.endsWith("l") ? [stem, stem.slice(0, -1)] : [stem.slice(0, -1), stem];
  const silentE = /([^aeiou][aiou][bcdgklmnprstz]|[cuvz]|[^aeiourl]l)$/.test(stem) && !/(it|or|on)$/.test(stem);
  return silentE ? [`${stem}e`, stem] : [stem, `${stem}e`];
}

/** Tells the grammar of a relation's words from their spelling and a list of English words. */
export function morphology(classes: WordClasses): (word: string) => WordShape {
  const classOf = new Map<string, WordClass>();
  for (const name of WORD_CLASSES) for (const word of classes[name].split(" ")) classOf.set(word, name);

  function analyse(word: string): [WordShape["ending"], string] {
    const irregular = BY_FORM.get(word);
    if (irregular && irregular.base !== word)
      return [word === irregular.participle ? "participle" : "past", irregular.base];
    const ending = classOf.has(word) ? undefined : /(?<=..[^sui])s$|(?<=..)ed$|(?<=...)ing$/.exec(word)?.[0];
    if (!ending) return [/...(er|or|ist)$/.test(word) ? "agent" : "none", word];
    const bases = basesBefore(word, ending);
    const fits = (base: string) => (ending === "s" ? classOf.has(base) : /verb/i.test(classOf.get(base) ?? ""));
    return [ending as WordShape["ending"], bases.find(fits) ?? bases[0]];
  }

  return (word) => {
    if (GRAMMAR_WORDS.has(word) || !/^\p{L}{2}/u.test(word))
      return { ending: "function", wordClass: "noun", forms: [] };
    const [ending, base] = analyse(word);
    const irregular = BY_FORM.get(base);
    const participle = ending === "ed" ? word : irregular?.base === base ? irregular.participle : withEd(base);
    return {
      ending,
      wordClass: classOf.get(base) ?? "noun",
      forms: [base, ending === "s" ? word : withS(base), participle],
    };
  };
}
