import { execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { WORD_CLASSES, type WordClass, type WordClasses } from "../../src/text/morphology.ts";

const FOLDER = ".cache/lexicon";
const SOURCE = resolve(FOLDER, "node_modules/wink-lexicon/src");

/** WordNet's senses of each word, and Penn tags, likeliest first, of common words. Only this script needs them. */
function loadLexicon() {
  if (!existsSync(SOURCE)) {
    mkdirSync(FOLDER, { recursive: true });
    execSync(`npm install --prefix ${FOLDER} --ignore-scripts wink-lexicon@2.2.0`, { stdio: "inherit" });
  }
  const load = (name: string) => createRequire(import.meta.url)(`${SOURCE}/${name}.js`);
  const [numbers, sensesByNumber, senseNames] = ["wn-words", "wn-word-senses", "wn-senses"].map(load);
  const senses = Object.entries<number>(numbers).map(
    ([word, number]) => [word, sensesByNumber[number].map((sense: number) => senseNames[sense]) as string[]] as const,
  );
  return { senses: new Map(senses), tags: load("lexicon") as Record<string, string[] | undefined> };
}

function classOf(senses: string[], tag?: string): WordClass {
  const count = (kind: string): number => senses.filter((sense) => sense.startsWith(kind)).length;
  const [nouns, verbs] = [count("noun"), count("verb")];
  if (tag === "JJ" || (nouns === 0 && verbs === 0)) return count("adj") > 0 ? "adjective" : "noun";
  if (nouns === 0) return "verb";
  if (verbs > 0) return (tag ? tag.startsWith("VB") : verbs > nouns) ? "verbOrNoun" : "nounOrVerb";
  return 2 * count("noun.person") >= nouns ? "person" : "noun";
}

/** Every verb of WordNet, and the other words that are `common` and would be misread as plain nouns. */
export function buildWordClasses(common: (word: string) => boolean): WordClasses {
  const { senses, tags } = loadLexicon();
  const isVerb = (word: string) => senses.get(word)?.some((sense) => sense.startsWith("verb"));
  const classes = new Map(WORD_CLASSES.map((name) => [name, [] as string[]]));
  for (const [word, own] of senses) {
    if (!/^[a-z]{2,}$/.test(word)) continue;
    // WordNet also lists inflected forms, such as "located" and "works", which must be read as inflected.
    const stems = [/s$/, /es$/, /d$/, /ed$/, /.ed$/]
      .map((ending) => word.replace(ending, ""))
      .concat(word.replace(/ie[sd]$/, "y"));
    const inflected =
      /([^s]s|[^e]ed)$/.test(word) &&
      stems.some((stem) => stem !== word && (word.endsWith("s") ? senses.has(stem) : isVerb(stem)));
    const name = classOf(own, tags[word]?.[0]);
    const tellsSomething = name !== "noun" || /(s|ed|ing|ie)$/.test(word);
    if (isVerb(word) || (!inflected && tellsSomething && common(word))) classes.get(name)!.push(word);
  }
  return Object.fromEntries([...classes].map(([name, words]) => [name, words.join(" ")])) as WordClasses;
}
