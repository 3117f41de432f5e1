import { expose } from "comlink";
import { compareQuestions, loadGrammar, type Decays, type Grammar, type QuestionPair } from "../../lab/grammar.ts";
import { loadAsset } from "./assets.ts";

// Set only once it has loaded, so that a failed download is tried again.
let grammar: Grammar | undefined;

const api = {
  async compare(pair: QuestionPair, decays: Decays) {
    grammar ??= await loadGrammar(loadAsset);
    return compareQuestions(grammar, pair, decays);
  },
};

export type GrammarApi = typeof api;

expose(api);
