import type { Hypothesis } from "./search.ts";
import type { BeamNode } from "./trace.ts";

const keyOf = (tokens: string[]): string => tokens.join("\n");

/** Every hypothesis that a beam held, parents first. `chosen` is the question that was printed. */
export function beamTree(
  held: Hypothesis[],
  chosen: string[],
  textOf: (token: string, t: number) => string,
): BeamNode[] {
  const indices = new Map(held.map(({ tokens }, index) => [keyOf(tokens), index]));
  const parents = held.map(({ tokens }) => indices.get(keyOf(tokens.slice(0, -1))) ?? -1);
  return held.map(({ tokens, logProbability, state }, index) => ({
    parent: parents[index],
    token: tokens.at(-1)!,
    text: textOf(tokens.at(-1)!, tokens.length - 1),
    probability: Math.exp(logProbability - (held[parents[index]]?.logProbability ?? 0)),
    logProbability,
    fate: !state ? "finished" : parents.includes(index) ? "continued" : "dropped",
    chosen: tokens.every((token, t) => token === chosen[t]),
  }));
}
