import { expect, test } from "vitest";
import { graphOf } from "../../models/centre/testing/graphs.ts";
import { PairList } from "./pairList.ts";
import { matchUnscopedReviews } from "./reviewMatching.ts";
import { graphTopics } from "./topics.ts";

const graph = graphOf([
  [{ label: "Ann", description: "cellist" }, "born in", "Oslo"],
  ["Bo", "born in", "Lima"],
  ["Cy", "born in", "Rome"],
]);
const ALL = { search: "", show: "all" };

function generate(list, opening = "Where was") {
  list.clear();
  list.add(
    [...graphTopics(graph, { hops: [1] })].map((topic) => {
      const { label } = topic.row.entities[0];
      const flags = label === "Cy" ? ["namesake"] : [];
      return { ...topic, question: `${opening} ${label} born?`, flags, reviewed: false };
    }),
  );
  return list;
}

const questions = (pairs) => [...pairs].map(({ question }) => question);
const listed = (list, filter = ALL) => list.list(filter, 0, 9).pairs;

test("reviews outlast generating again, and come back from storage before anything is generated", () => {
  const list = generate(new PairList(graph, []));
  const [ann, bo] = listed(list);
  const stored = [
    list.review(ann.key, { question: " Ann, a cellist, is from where? " }),
    list.review(bo.key, "remove"),
  ];
  generate(list, "When was");
  expect(questions(list.finalPairs(true))).toEqual(["Ann, a cellist, is from where?", "When was Cy born?"]);
  expect(questions(list.finalPairs(false))).toEqual(["Ann, a cellist, is from where?"]);

  const elsewhere = { entities: [{ label: "Di" }, { label: "Bern" }], relations: ["born in"], question: "Di?" };
  const later = new PairList(graph, [elsewhere, ...stored.flatMap((changes) => [...changes.values()])]);
  expect(later.counts()).toEqual({ all: 2, generated: 0, flagged: 0, reviewed: 1, removed: 1 });
  expect(questions(later.reviewedRows())).toEqual(["Ann is from where?"]);
  expect(listed(later)).toMatchObject([{ reviewed: true, answers: ["Oslo"] }, { removed: true }]);
  expect(listed(generate(later))).toMatchObject([{ original: "Where was Ann born?" }, { removed: true }, {}]);
});

test("an edit is checked for leaks, stays in a search that it no longer matches, and can be undone", () => {
  const list = generate(new PairList(graph, []));
  const filter = { search: "WAS bo lima", show: "all" };
  const [{ key }] = listed(list, filter);
  list.review(key, { question: "Is Bo from Lima?" });
  expect(listed(list, filter)).toMatchObject([{ question: "Is Bo from Lima?", flags: ["leaksAnswer"] }]);
  expect(list.review(key, "undo")).toEqual(new Map([[key, undefined]]));
  expect(listed(list, filter)).toMatchObject([{ question: "Where was Bo born?", reviewed: false }]);
  expect(questions(listed(list, { search: "", show: "flagged" }))).toEqual(["Where was Cy born?"]);
});

test("undoing Leave out restores the edit, also from storage", () => {
  const list = generate(new PairList(graph, []));
  const [, { key }] = listed(list);
  list.review(key, { question: "Whence Bo?" });
  const reloaded = generate(new PairList(graph, [list.review(key, "remove").get(key)]));
  expect(questions(reloaded.finalPairs(true))).toEqual(["Where was Ann born?", "Where was Cy born?"]);
  expect(listed(reloaded)[1].removed).toBe(true);
  reloaded.review(key, "undo");
  expect(listed(reloaded)[1]).toMatchObject({ question: "Whence Bo?", reviewed: true, removed: false });
});

test("a reviewed pair is listed and exported once, whether or not its path is generated", () => {
  const family = graphOf([
    ["Ann", "child", "Bo"],
    ["Bo", "born in", "Lima"],
  ]);
  const list = new PairList(family, []);
  function generateHops(...hops) {
    list.clear();
    list.add([...graphTopics(family, { hops })].map((topic) => ({ ...topic, question: "Model?", flags: [] })));
  }
  generateHops(2);
  const reviews = [...list.review(listed(list)[0].key, { question: "Mine?" }).values()];
  for (const reload of [() => {}, () => list.replaceReviews(reviews)]) {
    reload();
    generateHops(1);
    expect(questions(list.finalPairs(true))).toEqual(["Model?", "Model?", "Mine?"]);
    expect(questions(listed(list))).toEqual(["Model?", "Model?", "Mine?"]);
    expect(list.counts()).toMatchObject({ all: 3, generated: 2, reviewed: 1 });
    generateHops(1, 2);
    expect(questions(list.finalPairs(true))).toEqual(["Model?", "Mine?", "Model?"]);
  }
});

test("a review with no graph is confirmed only by a graph that has its answer", () => {
  const createReview = (...labels) => ({ entities: labels.map((label) => ({ label })), relations: ["born in"] });
  const reviews = [createReview("Bo", "Lima"), createReview("Cy", "Bern"), createReview("Di", "Rome")];
  expect(matchUnscopedReviews(graph, reviews)).toEqual({ confirmed: [reviews[0]], ambiguous: [reviews[1]] });
});
