/** A sparse matrix in coordinate (COO) format: entry i adds `weights[i]` times row `sources[i]` to row `targets[i]`. */
export class Links {
  readonly targets: number[] = [];
  readonly sources: number[] = [];
  readonly weights: number[] = [];

  /** Returns the selection matrix that copies source row `sources[i]` to output row i. */
  static picking(sources: readonly number[]): Links {
    const links = new Links();
    sources.forEach((source, target) => links.add(target, source));
    return links;
  }

  get length(): number {
    return this.targets.length;
  }

  add(target: number, source: number, weight = 1): void {
    this.targets.push(target);
    this.sources.push(source);
    this.weights.push(weight);
  }

  /** Adds the mean of the rows `sources` to output row `target`. */
  addMean(target: number, sources: readonly number[]): void {
    for (const source of sources) this.add(target, source, 1 / sources.length);
  }
}
