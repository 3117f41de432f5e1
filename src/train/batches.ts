import { shuffled, streamKey } from "../random.ts";
import type { Example } from "./examples.ts";

/** While rehearsing, few rows are spread over several updates an epoch, so that they are learnt in time. */
const UPDATES = { least: 4, usual: 12 };
/** Of a batch. Very few rows are repeated, since one among many rehearsed rows teaches nothing. */
const NEW_SHARE = { least: 0.25, most: 0.75 };

/** The batch of each step, which follows from the seed alone. Rehearsal rows fill up what new rows leave. */
export class Batches {
  private train: Example[];
  private readonly rehearsal: Example[];
  private readonly size: number;
  private readonly seed: number;
  readonly perEpoch: number;
  private order?: { epoch: number; examples: Example[] };

  constructor(train: Example[], rehearsal: Example[], size: number, seed: number) {
    this.train = train;
    this.rehearsal = rehearsal;
    this.size = size;
    this.seed = seed;
    this.perEpoch = Math.ceil(train.length / size);
    if (rehearsal.length === 0) return;
    const newRows = Math.ceil(Math.min(NEW_SHARE.most * size, train.length / UPDATES.usual));
    this.perEpoch = Math.max(UPDATES.least, Math.ceil(train.length / newRows));
    const copies = Math.round((NEW_SHARE.least * size * this.perEpoch) / train.length);
    if (copies > 1) this.train = Array.from({ length: copies }, () => train).flat();
  }

  /** `step` counts from 0. */
  at(step: number): Example[] {
    const { perEpoch, rehearsal, seed } = this;
    const [epoch, index] = [Math.floor(step / perEpoch), step % perEpoch];
    if (this.order?.epoch !== epoch) {
      this.order = { epoch, examples: shuffled(this.train, streamKey(seed, step - index, "shuffle")) };
    }
    // Batches are equal within a row: a last batch of one row would be a wild update just before validation.
    const edge = (batch: number): number => Math.round((batch * this.train.length) / perEpoch);
    const batch = this.order.examples.slice(edge(index), edge(index + 1));
    while (rehearsal.length > 0 && batch.length < this.size) {
      batch.push(rehearsal[streamKey(seed, step, batch.length, "rehearse") % rehearsal.length]);
    }
    return batch;
  }
}
