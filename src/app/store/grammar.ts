import { wrap, type Remote } from "comlink";
import { create } from "zustand";
import { shallow } from "zustand/shallow";
import { DEFAULT_DECAYS, type Decays } from "../../lab/decays.ts";
import type { Comparison, QuestionPair } from "../../lab/grammar.ts";
import { messageOf } from "../format.ts";
import { EXAMPLES } from "../views/grammar/examples.ts";
import type { GrammarApi } from "../workers/grammar.worker.ts";
import { latestOnly } from "../workers/latestOnly.ts";
import { keepInLink } from "./link.ts";
import { goTo } from "./navigation.ts";

interface GrammarState {
  pair: QuestionPair;
  decays: Decays;
  /** The last good comparison. It stays through an error, so that the page holds still while a question is retyped. */
  comparison?: Comparison;
  error?: string;
}

export const LEAST_DECAY = 0.05;

export const useGrammar = create<GrammarState>(() => ({ pair: EXAMPLES[0].pair, decays: DEFAULT_DECAYS }));

export const setPair = (pair: QuestionPair) => useGrammar.setState({ pair });
export const setDecays = (decays: Decays) => useGrammar.setState({ decays });

keepInLink("grammar", useGrammar, {
  write: ({ pair, decays }) => ({ ...pair, ...decays }),
  read(link) {
    const [a, b, subject] = ["a", "b", "subject"].map((key) => link.get(key) ?? "");
    const decay = (key: keyof Decays) => {
      const value = Number(link.get(key));
      return value >= LEAST_DECAY && value <= 1 ? value : DEFAULT_DECAYS[key];
    };
    const pair = { a, b, subject };
    const example = EXAMPLES.find((known) => shallow(known.pair, pair));
    useGrammar.setState({ pair: example?.pair ?? pair, decays: { mu: decay("mu"), lambda: decay("lambda") } });
  },
});

/** Opens the Grammar view on two questions, at the reward's own decays. */
export function sendToGrammar(pair: QuestionPair) {
  useGrammar.setState({ pair, decays: DEFAULT_DECAYS, comparison: undefined });
  goTo("grammar");
}

let worker: Remote<GrammarApi> | undefined;

export const compare = latestOnly(async (pair: QuestionPair, decays: Decays) => {
  worker ??= wrap<GrammarApi>(new Worker(new URL("../workers/grammar.worker.ts", import.meta.url), { type: "module" }));
  try {
    useGrammar.setState({ comparison: await worker.compare(pair, decays), error: undefined });
  } catch (error) {
    useGrammar.setState({ error: messageOf(error) });
  }
});
