import { InputError } from "../errors.ts";
import { leftOutMessage, type Format } from "../lab/pairs/formats.ts";
import { FLAGS, type Flag, type Pair } from "../lab/pairs/pair.ts";
import { counted, note } from "./output.ts";

/** Counts what `generate` writes, to say on standard error what needs a second look. */
export class PairTally {
  private readonly options: { format: Format; hops?: number[]; keep?: string[]; describe?: boolean };
  pairs = 0;
  private readonly counts = { reviewed: 0, withDescription: 0, leftOut: 0 };
  private readonly flagged = new Map<Flag, number>();
  private firstLeftOut?: Pair;

  constructor(options: { format: Format; hops?: number[]; keep?: string[]; describe?: boolean }) {
    this.options = options;
  }

  add(pairs: Pair[], leftOut: Pair[]): void {
    this.pairs += pairs.length;
    this.counts.leftOut += leftOut.length;
    this.firstLeftOut ??= leftOut.at(0);
    for (const pair of pairs) {
      for (const flag of pair.flags) this.flagged.set(flag, (this.flagged.get(flag) ?? 0) + 1);
      if (pair.reviewed) this.counts.reviewed++;
      if (pair.row.entities[0].description) this.counts.withDescription++;
    }
  }

  /** Throws InputError if nothing could be written. */
  report(): void {
    const { format, hops, keep, describe } = this.options;
    const { reviewed, withDescription, leftOut } = this.counts;
    const omission = this.firstLeftOut && leftOutMessage(format, leftOut, this.firstLeftOut);
    if (omission && leftOut === this.pairs) throw new InputError(omission);
    if (hops) note(`Wrote ${counted(this.pairs - leftOut, "pair")}.`);
    if (omission) note(omission);
    if (keep) note(`Kept ${counted(reviewed, "question")} from ${keep.join(" and ")}.`);
    if (describe && withDescription === 0) {
      note("No subject has a description to use. Give a subject_description column, or add --wikidata.");
    }
    for (const [flag, count] of this.flagged) note(`${counted(count, "question")} ${FLAGS[flag].meaning}.`);
    if (this.flagged.size > 0 && this.pairs > 1 && format !== "jsonl" && format !== "csv")
      note("--format jsonl or csv flags each.");
  }
}
