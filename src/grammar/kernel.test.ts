import * as fc from "fast-check";
import { expect, test } from "vitest";
import { leadingMatches, matchTrees } from "./attribution.ts";
import { DEFAULT_DECAYS } from "./kernel.ts";
import { vocabularyOf } from "./testing/vocabulary.ts";

const WEIGHTS = { work: 3, job: 2.5, rest: 2, the: 1, zero: 1.5, rare: 11 };
const VECTORS = { work: [1, 0.2], job: [0.8, 0.6], rest: [-1, 0.1], the: [0.1, 1], zero: [0, 0] };
const vocabulary = vocabularyOf(WEIGHTS, VECTORS);

const word = fc.record({
  form: fc.constantFrom(...Object.keys(WEIGHTS), "Work"),
  upos: fc.constantFrom("NOUN", "VERB", "PUNCT"),
  deprel: fc.constantFrom("obj", "nmod", "nmod:poss"),
  rank: fc.nat(),
  pick: fc.nat(),
});

// Each word hangs from one of a lower rank, so any tree can come out, crossing arcs included.
const tree = fc.array(word, { minLength: 1, maxLength: 6 }).map((words) => {
  const order = words.map((_, i) => i).sort((i, j) => words[i].rank - words[j].rank);
  return words.map(({ form, upos, deprel, pick }, i) => {
    const place = order.indexOf(i);
    return { form, upos, deprel: place ? deprel : "root", head: place ? order[pick % place] + 1 : 0 };
  });
});
const decay = fc.integer({ min: 1, max: 20 }).map((step) => step / 20);

const forAllPairs = (check) =>
  fc.assert(fc.property(tree, tree, fc.record({ mu: decay, lambda: decay }), check), { seed: 1, numRuns: 200 });

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The kernel straight from its definition: explicit nodes, and every pair of child subsequences. */
function bruteForce(a, b, { mu, lambda }) {
  const build = (tokens, at) => ({
    label: `relation ${tokens[at].deprel.split(":")[0]}`,
    children: tokens.flatMap(({ head, upos, form }, i) => {
      if (i === at) return { label: `tag ${upos}`, children: [{ word: form.toLowerCase(), children: [] }] };
      const dropped = upos === "PUNCT" && !tokens.some((other) => other.head === i + 1);
      return head === at + 1 && !dropped ? build(tokens, i) : [];
    }),
  });
  const below = (node) => [node, ...node.children.flatMap(below)];
  const nodes = (tokens) =>
    below(
      build(
        tokens,
        tokens.findIndex(({ head }) => head === 0),
      ),
    );
  const subsequences = ({ children }) =>
    children.reduce((all, _, i) => [...all, ...all.map((s) => [...s, i])], [[]]).slice(1);
  const gaps = (chosen) => chosen.at(-1) - chosen[0] + 1 - chosen.length;
  const cosine = (u = [0, 0], v = [0, 0]) => (u[0] * v[0] + u[1] * v[1]) / Math.hypot(...u) / Math.hypot(...v) || 0;

  function delta(x, y) {
    if (x.word && y.word) {
      const sim = x.word === y.word ? 1 : Math.max(0, cosine(VECTORS[x.word], VECTORS[y.word]));
      return WEIGHTS[x.word] * WEIGHTS[y.word] * sim;
    }
    if (x.label !== y.label) return 0;
    const shared = subsequences(x).flatMap((I) =>
      subsequences(y)
        .filter((J) => J.length === I.length)
        .map((J) => I.reduce((p, i, k) => p * delta(x.children[i], y.children[J[k]]), lambda ** (gaps(I) + gaps(J)))),
    );
    return mu * (lambda ** 2 + sum(shared));
  }
  return sum(nodes(a).flatMap((x) => nodes(b).map((y) => delta(x, y))));
}

test("one word of weight 3 against itself, worked out by hand", () => {
  const one = [{ form: "work", upos: "VERB", head: 0, deprel: "root" }];
  const { raw, matches } = matchTrees(one, one, vocabulary, DEFAULT_DECAYS);
  expect(raw).toBeCloseTo(17.8896, 10);
  const [{ leaf, tag, relation }] = matches;
  expect([leaf, tag, relation].map((share) => share * raw)).toEqual(
    [9, 5.496, 3.3936].map((d) => expect.closeTo(d, 10)),
  );
});

test("agrees with brute force", () =>
  forAllPairs((a, b, decays) => {
    const want = bruteForce(a, b, decays);
    expect(Math.abs(matchTrees(a, b, vocabulary, decays).raw - want)).toBeLessThanOrEqual(1e-12 * want);
  }));

test("is symmetric, within 0..1, and 1 on itself", () =>
  forAllPairs((a, b, decays) => {
    const { dpts } = matchTrees(a, b, vocabulary, decays);
    expect(matchTrees(b, a, vocabulary, decays).dpts).toBeCloseTo(dpts, 12);
    expect(dpts).toBeGreaterThanOrEqual(0);
    expect(dpts).toBeLessThanOrEqual(1);
    expect(matchTrees(a, a, vocabulary, decays).dpts).toBe(1);
  }));

test("the attribution adds up to the score, and the leading matches are the fewest that cover 95%", () =>
  forAllPairs((a, b, decays) => {
    const { dpts, tokenPairs, matches } = matchTrees(a, b, vocabulary, decays);
    const total = sum(tokenPairs.flat());
    expect(Math.min(...tokenPairs.flat())).toBeGreaterThanOrEqual(0);
    expect(Math.min(1, total)).toBeCloseTo(dpts, 12);

    const { leading, remainder } = leadingMatches(matches);
    const shown = leading.map(({ contribution }) => contribution);
    expect(sum(shown) + remainder).toBeCloseTo(total, 12);
    expect(sum(shown)).toBeGreaterThanOrEqual(0.95 * total - 1e-12);
    expect(sum(shown.slice(0, -1))).toBeLessThan(0.95 * total + 1e-12);
  }));

test("an empty tree scores 0", () => {
  const one = [{ form: "work", upos: "VERB", head: 0, deprel: "root" }];
  expect(matchTrees([], one, vocabulary, DEFAULT_DECAYS)).toMatchObject({ dpts: 0, tokenPairs: [], matches: [] });
});

test.each([DEFAULT_DECAYS, { mu: 1, lambda: 1 }])("200 rare words do not overflow at %o", (decays) => {
  const flat = Array.from({ length: 200 }, (_, i) => ({ form: "rare", upos: "NOUN", head: i && 1, deprel: "flat" }));
  expect(matchTrees(flat, flat, vocabulary, decays).dpts).toBe(1);
  const { dpts } = matchTrees(flat, flat.slice(0, 199), vocabulary, decays);
  expect(dpts).toBeGreaterThan(0);
  expect(dpts).toBeLessThan(1);
});
