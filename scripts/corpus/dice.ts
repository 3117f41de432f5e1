import { randomStream } from "../../src/random.ts";

export class Dice {
  private readonly random: () => number;

  constructor(key: number) {
    this.random = randomStream(key);
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.between(0, choices.length - 1)];
  }

  /** One of `choices`, each as likely as the weight at its position. */
  weighted<T>(choices: readonly T[], weights: readonly number[]): T {
    const used = weights.slice(0, choices.length);
    let left = this.random() * used.reduce((sum, weight) => sum + weight);
    return choices[used.findIndex((weight) => (left -= weight) < 0)];
  }
}
