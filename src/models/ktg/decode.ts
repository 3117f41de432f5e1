import type { Network } from "../../engine/engine.ts";
import { Links } from "../../engine/links.ts";
import { decoderColumns, type DotGroups, type Ops, rankColumns } from "../../engine/ops.ts";
import { dropoutOf, stackedStates, startsOf } from "../sequences.ts";
import type { Expand, Prefix } from "../system.ts";
import { unmaskedCount, writableColumn } from "../wordMasks.ts";
import { DecoderInputs, outputsOf, wordMask } from "./decoderParts.ts";
import { BatchIndex, copyKeys, encode } from "./encoder.ts";
import type { Layout } from "./layout.ts";
import type { KtgSource } from "./source.ts";
import { StepDistribution } from "./stepDistribution.ts";

/** Encodes the sources once, and lets `search` run the decoder a step at a time. N = prefixes. */
export function decode<Result>(
  layout: Layout,
  network: Network,
  sources: KtgSource[],
  search: (expand: Expand) => Promise<Result>,
): Promise<Result> {
  const d = layout.width;
  const batch = new BatchIndex(sources);
  const describes = sources.some(({ described }) => described);
  // A word that can be copied also needs its probability as an ordinary word.
  const relationColumns = sources.map(({ relations }) => relations.flatMap(({ leaf }) => leaf.columns));
  // The last column asked for is that of a forced word.
  const askedCount = 1 + (layout.typed ? relationColumns.reduce((most, { length }) => Math.max(most, length), 0) : 0);

  function gatherPrefixes(prefixes: Prefix[], mask: number) {
    const inputs = new DecoderInputs(layout, batch);
    const paths = new Int32Array(3 * prefixes.length);
    const asked = new Int32Array(askedCount * prefixes.length);
    const copies: DotGroups = { queries: [], firstKeys: [], counts: [] };
    prefixes.forEach(({ source, tokens, next }, i) => {
      inputs.add(source, tokens.at(-1));
      for (let k = 0; k < 3; k++) paths[3 * i + k] = batch.paths[3 * source + k];
      if (next !== undefined) asked[askedCount * (i + 1) - 1] = writableColumn(layout.outputColumn(next), mask);
      if (!layout.typed) return;
      relationColumns[source].forEach((column, k) => (asked[askedCount * i + k] = Math.max(column, 0)));
      for (const { leaf } of sources[source].relations) {
        copies.queries.push(i);
        copies.firstKeys.push(batch.firstKeys.get(leaf)!);
        copies.counts.push(leaf.words.length);
      }
    });
    return { inputs, paths, asked, copies };
  }

  const prepare = (ops: Ops) => ({
    encoded: encode(ops, layout, batch, dropoutOf()),
    keys: layout.typed ? [copyKeys(ops, layout, batch)] : [],
  });
  return network.withHeld(prepare, ({ encoded, keys }, evaluate) =>
    search(async (prefixes, wanted) => {
      const count = prefixes.length;
      const first = prefixes[0].tokens.length === 0;
      const mask = wordMask(layout, first);
      const { inputs, paths, asked, copies } = gatherPrefixes(prefixes, mask);
      const best = Math.min(wanted, unmaskedCount(layout.vocabulary.outputs, mask));
      const draws = prefixes.some(({ random }) => random);
      const chances = draws ? Float32Array.from(prefixes, ({ random }) => random?.() ?? 0) : undefined;

      const [decoded, words, types, copyScores, ...rest] = await evaluate((ops) => {
        const starting = { source: encoded.start, links: Links.picking(first ? prefixes.map((p) => p.source) : []) };
        const decoded = ops.decoder(inputs.vectors(ops, encoded), "decoder", {
          starts: startsOf(prefixes.map(() => 1)),
          paths,
          entities: encoded.entities,
          relations: encoded.relations,
          state: first ? ops.gather([count, d], [starting]) : stackedStates(ops, prefixes, 3 * d),
        });
        const { u, s } = outputsOf(ops, decoded, d); // [N, d]
        const words = ops.rank(ops.linear(u, "words"), { mask, best, asked, chances });
        if (!layout.typed) return [decoded, words];
        const typed = [decoded, words, ops.linear(s, "types"), ops.dots(u, keys[0], copies)];
        return [
          ...typed,
          ...(describes ? [ops.linear(u, "describe")] : []),
          ...(first ? [inputs.headScores(ops, encoded, u)] : []),
        ];
      });

      const step = {
        layout,
        first,
        best,
        askedCount,
        decoded,
        decodedAt: decoderColumns(d),
        words,
        wordsAt: rankColumns(best, askedCount),
        types,
        describe: rest[0],
        head: rest.at(-1)!,
        copyScores,
        copyStride: layout.typed ? copyScores.length / copies.counts.length : 0,
      };
      let group = 0;
      return prefixes.map((prefix, i) => {
        const distribution = new StepDistribution(step, sources[prefix.source], i, group, prefix);
        group += sources[prefix.source].relations.length;
        return distribution;
      });
    }),
  );
}
