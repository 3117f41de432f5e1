import type { TemplateQuestion } from "./templates.ts";

export interface Verdict {
  winner: "template" | "network";
  /** Expected BLEU against the path's templates; absent where there are too few for a contest. */
  scores?: { template: number; network: number };
}

/** Picks between the two generators. It is given no gold question, so it cannot see the answer key. */
export function select(template: TemplateQuestion, network: string[], networkKnowsPath: boolean): Verdict {
  const { references, origin, tokens } = template;
  if (!references || references.size < 2) {
    return { winner: origin === "rule" && networkKnowsPath && network.length > 0 ? "network" : "template" };
  }
  const scores = { template: references.score(tokens), network: references.score(network) };
  return { winner: scores.network > scores.template ? "network" : "template", scores };
}
