import type { Network } from "../engine/engine.ts";
import { EVENTS_PER_TOKEN } from "../engine/mixturePlan.ts";
import { Constraints } from "../models/constraints.ts";
import { printed, withoutEnd } from "../models/printed.ts";
import { type Beam, search } from "../models/search.ts";
import type { Forcing, System } from "../models/system.ts";
import { randomStream, streamKey } from "../random.ts";
import type { StepEvent } from "./events.ts";
import { type Example, mean, summedLosses } from "./examples.ts";
import { type Attempt, type Critique, inspect } from "./inspection.ts";
import type { Reward } from "./rewards.ts";
import type { TrainingSettings } from "./settings.ts";

export interface Learner {
  system: System;
  network: Network;
  settings: TrainingSettings;
  /** Set in the self-critical stage. */
  reward?: Reward;
}

export type Losses = Pick<StepEvent, "loss" | "wordLoss" | "typeLoss" | "selfCritical" | "detail">;

/** One update on L = L_cl + alpha L_wl + beta L_rl, averaged over the batch. */
export async function update(
  learner: Learner,
  batch: Example[],
  step: number,
  learningRate: number,
  inspected = false,
): Promise<Losses> {
  const { system, network, settings, reward } = learner;
  const { alpha, beta, dropout, seed } = settings;
  const rows = batch.length;
  const forced = (examples: Example[], noise: Forcing["noise"]) =>
    system.force(examples, { wordWeights: examples.map(() => 1 / rows), typeWeight: alpha / rows, noise });
  const [own, rehearsed] = [batch.filter((row) => !row.rehearsed), batch.filter((row) => row.rehearsed)];
  const supervised = own.length > 0 ? [forced(own, { dropout, key: streamKey(seed, step, "noise") })] : [];
  // A model must not move on what it already knows, and under dropout it would.
  if (rehearsed.length > 0) supervised.push(forced(rehearsed, { dropout: 0, key: streamKey(seed, step, "known") }));
  const critic = reward && (await selfCritique(learner, reward, batch, streamKey(seed, step, "sample")));
  const passes = critic ? [...supervised, critic.pass] : supervised;
  // The views show the model as it is asked, so with none of the noise but the request to describe.
  const shown = () =>
    supervised
      .flatMap(({ targets }) => targets)
      .map((target, i) => ({
        ...target,
        source: { ...batch[i].source, described: target.source.described },
      }));
  const finishInspection = inspected && (await inspect(learner, shown(), passes));
  const results = await network.update(passes, learningRate);
  const sampled = critic && results.pop();
  const gold = results.length === 1 ? results[0] : Float32Array.from(results.flatMap((part) => [...part]));

  const { word, type } = summedLosses(gold);
  const losses: Losses = { loss: (word + alpha * type) / rows, wordLoss: word / rows, typeLoss: type / rows };
  if (finishInspection) {
    const { words, norms } = await finishInspection(gold);
    const details = batch.map(({ gold: { row, tokens } }, i) => ({
      row,
      goldTokens: tokens,
      words: words[i],
      selfCritical: critic?.critique(i),
    }));
    losses.detail = { rows: details, ...norms, learningRate };
  }
  if (!critic) return losses;
  const selfCritical = critic.report(sampled!);
  return { ...losses, loss: losses.loss + beta * selfCritical.rewardLoss, selfCritical };
}

/**
 * Self-critical training (Rennie et al. 2017): L_rl = (r(greedy) - r(sample)) log P(sample). A sample that beats
 * the greedy question becomes likelier. Neither search nor the sample's pass has dropout.
 */
async function selfCritique({ system, network, settings }: Learner, reward: Reward, batch: Example[], key: number) {
  const beams = batch.flatMap(({ gold }, source): Beam[] => [
    { kind: "best", source, size: 1, constraints: new Constraints(gold.row) },
    { kind: "free", source, size: 1, random: randomStream(streamKey(key, source)) },
  ]);
  const sources = batch.map(({ source }) => source);
  const found = await system.decode(network, sources, (expand) => search(expand, beams));
  const [greedy, sampled] = [0, 1].map((kind) => batch.map((_, i) => found[2 * i + kind][0]?.tokens ?? []));
  const [greedyRewards, sampledRewards] = [greedy, sampled].map((questions) =>
    questions.map((tokens, i) => reward(tokens, batch[i].gold)),
  );
  const advantages = batch.map((_, i) => (sampledRewards[i] - greedyRewards[i]) / batch.length);
  const targets = sampled.map((tokens, i) => ({ source: sources[i], tokens }));
  return {
    pass: system.force(targets, { wordWeights: advantages.map((a) => settings.beta * a), typeWeight: 0 }),
    critique(i: number): Critique {
      const attempt = (tokens: string[], earned: number): Attempt => ({
        question: printed(tokens, sources[i].row, system.vocabulary.casing),
        tokens: withoutEnd(tokens),
        reward: earned,
        match: withoutEnd(tokens).length > 0 ? reward.match?.(tokens, batch[i].gold) : undefined,
      });
      return {
        greedy: attempt(greedy[i], greedyRewards[i]),
        sampled: attempt(sampled[i], sampledRewards[i]),
        advantage: sampledRewards[i] - greedyRewards[i],
      };
    },
    report(logProbabilities: Float32Array): NonNullable<Losses["selfCritical"]> {
      const weights = sampled.flatMap((tokens, i) => tokens.map(() => advantages[i]));
      return {
        rewardLoss: -weights.reduce((sum, weight, t) => sum + weight * logProbabilities[EVENTS_PER_TOKEN * t], 0),
        greedyReward: mean(greedyRewards),
        sampledReward: mean(sampledRewards),
        greedyLength: mean(greedy.map((tokens) => withoutEnd(tokens).length)),
        goldLength: mean(batch.map(({ gold }) => gold.tokens.length)),
      };
    },
  };
}
