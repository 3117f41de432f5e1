import type { Row } from "../data/row.ts";
import type { TreeMatch } from "../grammar/attribution.ts";
import type { Scorer } from "../grammar/grammar.ts";
import { sentenceBleu } from "../metrics/bleu.ts";
import { rougeL } from "../metrics/rouge.ts";
import { scoringTokens } from "../metrics/score.ts";
import { printed, spelled } from "../models/printed.ts";
import type { GoldRow } from "../models/gold.ts";
import type { Tokenisation } from "../text/tokenisations.ts";
import { levels, words } from "../text/words.ts";
import type { RewardName } from "./settings.ts";

/** How good generated tokens are for a row, in 0..1. An empty question earns 0. */
export interface Reward {
  (tokens: string[], gold: GoldRow): number;
  /** For the tree reward: how the score comes about. */
  match?(tokens: string[], gold: GoldRow): TreeMatch;
}

/** What a question can draw on, for QSS. */
function inputTexts({ entities, relations }: Row): string[][] {
  const { label, description, domain } = entities[0];
  const texts = [label, description, domain, entities.at(-1)!.domain].map((text) => words(text ?? ""));
  return [...texts, ...relations.flatMap(levels)].filter((text) => text.length > 0);
}

export function textReward(name: Exclude<RewardName, "dpts">, tokenisation: Tokenisation): Reward {
  return (tokens, { row }) => {
    const question = scoringTokens(printed(tokens, row, {}), tokenisation);
    if (name === "qss") return sentenceBleu(question, inputTexts(row), { brevityPenalty: false });
    return (name === "bleu" ? sentenceBleu : rougeL)(question, [scoringTokens(row.question, tokenisation)]);
  };
}

export function treeReward(scorer: Scorer): Reward {
  const reward: Reward = (tokens, gold) => scorer.dpts(spelled(tokens, gold.row), gold.tokens);
  reward.match = (tokens, gold) => scorer.match(spelled(tokens, gold.row), gold.tokens);
  return reward;
}
