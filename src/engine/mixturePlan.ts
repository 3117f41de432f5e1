export const EVENTS_PER_TOKEN = 2;
export const FACTORS_PER_TERM = 4;
export const MAX_SOFTMAXES = 12;
export const NO_FACTOR = -1;
/** A factor is encoded as `softmaxIndex << FACTOR_SHIFT | column`. */
export const FACTOR_SHIFT = 24;

/**
 * A loss over mixtures of softmaxes, encoded as integer arrays for the kernels. Each token has up to MAX_SOFTMAXES
 * softmaxes (rows of the model's score tensors) and up to EVENTS_PER_TOKEN events. An event's probability is a sum of
 * terms, and a term is a product of factors (softmax entries). The loss is `-sum(weight * log P(event))`. The kernels
 * are therefore independent of the model's mixture components.
 */
export class MixturePlan {
  /** [tokenCount, 2]: the indices of each token's first softmax and first event. */
  readonly tokens: number[] = [];
  /** [softmaxCount, 4]: score tensor index, row, column count, and a bit mask over the first 32 columns. */
  readonly softmaxes: number[] = [];
  /** [eventCount]: the index of each event's first term. */
  readonly events: number[] = [];
  readonly weights: number[] = [];
  /** [termCount, FACTORS_PER_TERM]: the factors of each term. */
  readonly terms: number[] = [];

  get tokenCount(): number {
    return this.tokens.length / 2;
  }

  token(): void {
    this.tokens.push(this.softmaxes.length / 4, this.events.length);
  }

  /**
   * Adds to the current token a softmax over the first `columnCount` columns of `row` in score tensor `tensorIndex`. No
   * other token may use that row. The result plus a column index is a factor.
   */
  softmax(tensor: number, row: number, columns: number, mask = 0): number {
    const index = this.softmaxes.length / 4 - this.tokens[this.tokens.length - 2];
    this.softmaxes.push(tensor, row, columns, mask);
    return index << FACTOR_SHIFT;
  }

  event(weight: number): void {
    this.events.push(this.terms.length / FACTORS_PER_TERM);
    this.weights.push(weight);
  }

  term(a: number, b = NO_FACTOR, c = NO_FACTOR, d = NO_FACTOR): void {
    this.terms.push(a, b, c, d);
  }

  /** Returns `tokens` and `events`, each with a final sentinel entry that ends the last range. */
  closed(): { tokens: number[]; events: number[] } {
    return {
      tokens: this.tokens.concat(this.softmaxes.length / 4, this.events.length),
      events: this.events.concat(this.terms.length / FACTORS_PER_TERM),
    };
  }
}
