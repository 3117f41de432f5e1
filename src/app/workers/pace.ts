/** Spaces a chore so that it takes about a given share of the time, within limits. */
export class Pace {
  private readonly limits: { share: number; leastMs: number; mostMs: number };
  private dueAt: number;

  constructor(limits: { share: number; leastMs: number; mostMs: number }) {
    this.limits = limits;
    this.dueAt = performance.now() + limits.leastMs;
  }

  get due(): boolean {
    return performance.now() >= this.dueAt;
  }

  async time<Result>(chore: () => Promise<Result>): Promise<Result> {
    const { share, leastMs, mostMs } = this.limits;
    const started = performance.now();
    const result = await chore();
    const now = performance.now();
    this.dueAt = now + Math.min(mostMs, Math.max(leastMs, (now - started) / share));
    return result;
  }
}
