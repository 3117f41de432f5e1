import { expect, test } from "vitest";
import { graphOf, rowOf, typedGraph } from "../../models/centre/testing/graphs.ts";
import { usableDescription } from "../generate.ts";
import { askBatch, bulkOptions, inBatches } from "./ask.ts";
import { Reviews } from "./reviews.ts";
import { graphTopics, rowTopics } from "./topics.ts";

const family = typedGraph(`Ann | child | Bo
  Ann | child | Cy
  Ann | child | Bo
  Ann | spouse | Di
  Di | spouse | Ann
  Bo | place_of_birth | Oslo
  Cy | place_of_birth | Lima`);

const spelled = (topics) =>
  [...topics].map(({ row, answers }) => `${row.entities[0].label} ${row.relations.join(" ")}: ${answers}`);

test("rows with one subject and relations become one topic with all the answers, and circles none", () => {
  expect(spelled(graphTopics(family, { hops: [1], limit: 2 }))).toEqual(["Ann child: Bo,Cy", "Ann spouse: Di"]);
  expect(spelled(graphTopics(family, { hops: [2] }))).toEqual([
    "Ann child place_of_birth: Oslo,Lima",
    "Di spouse child: Bo,Cy",
  ]);
});

test("relations are chosen by their words, and a wrong choice says what the graph has", () => {
  expect(spelled(graphTopics(family, { hops: [1], relations: ["Place of birth"] }))).toHaveLength(2);
  expect(() => graphTopics(family, { hops: [1], relations: ["job"] })).toThrow("“child”, “spouse”, “place_of_birth”");
  expect(() => graphTopics(family, { hops: [2], relations: ["child"] })).toThrow("no path of 2 hops");
});

test("a batch of questions with very many answers is small", () => {
  const topics = Array.from({ length: 4 }, () => ({ row: rowOf(["A", "r", "B"]), answers: { length: 60_000 } }));
  expect([...inBatches(topics)].map((batch) => batch.length)).toEqual([2, 2]);
});

/** Stands in for a model that describes when it is told to, and names the answer to "leak" unless it has a beam. */
async function generate(rows, { describe, decode }) {
  return rows.map((row) => {
    const [subject, object] = row.entities;
    const leaksAnswer = row.relations[0] === "leak" && decode === "greedy";
    const extra = leaksAnswer ? ` ${object.label}` : describe ? `, ${usableDescription(row)}` : "";
    return { question: `${subject.label}${extra}?`, alternatives: [], leaksAnswer };
  });
}

async function ask(triples, { describes = true, ...options } = {}) {
  const model = { system: "ktg", architecture: { describe: describes } };
  const pairs = await askBatch(
    generate,
    [...graphTopics(graphOf(triples), { hops: [1] })],
    bulkOptions(model, options),
  );
  return pairs.map((pair) => [pair.question, ...pair.flags].join(" "));
}

const about = (...subjects) => subjects.map((subject, i) => [{ label: "Jo", id: `p${i}`, ...subject }, "job", "chef"]);

test.each([
  ["descriptions", about({ description: "cellist" }, { description: "author" }), ["Jo, a cellist?", "Jo, an author?"]],
  ["types", about({ domain: "film" }, { domain: "ship" }), ["Jo, a film?", "Jo, a ship?"]],
  ["nothing", about({}, {}), ["Jo? namesake", "Jo? namesake"]],
  ["one type and none", about({ domain: "film" }, {}), ["Jo? namesake", "Jo? namesake"]],
  [
    "descriptions that start alike",
    about({ description: "poet (1901)" }, { description: "Poet (1950)" }),
    ["Jo? namesake", "Jo? namesake"],
  ],
  [
    "a description that holds the answer",
    about({ description: "French chef" }, { description: "poet" }),
    ["Jo? namesake", "Jo, a poet?"],
  ],
])("namesakes with %s", async (_, triples, questions) => expect(await ask(triples)).toEqual(questions));

test("a subject with no namesake is described only on request, and a model that cannot describe flags", async () => {
  const [one, two] = about({ description: "cellist" }, { description: "author" });
  expect(await ask([one])).toEqual(["Jo?"]);
  expect(await ask([one], { describe: "all" })).toEqual(["Jo, a cellist?"]);
  expect(await ask([one, two], { describes: false })).toEqual(["Jo? namesake", "Jo? namesake"]);
});

test("a leak is searched for again, and flagged where any answer is in the question", async () => {
  const kent = ["Rome", "Kent"].map((place) => ["Joan of Kent", "home", place]);
  const triples = [["Al", "leak", "Rome"], ...kent, ["Kentish Bo", "home", "Kent"]];
  expect(await ask(triples)).toEqual(["Al?", "Joan of Kent? leaksAnswer", "Kentish Bo?"]);
  expect(await ask(triples.slice(0, 1), { decode: "greedy" })).toEqual(["Al Rome? leaksAnswer"]);
});

test("one question for two relations is flagged, unless their answers agree", async () => {
  const triples = ["Al|born|Rome", "Al|died|Oslo", "Bo|born|Rome", "Bo|birthplace|Rome"].map((line) => line.split("|"));
  expect(await ask(triples)).toEqual(["Al? repeated", "Al? repeated", "Bo?", "Bo?"]);
});

test("a review finds its path after the subject gains an id, but never a namesake's", () => {
  const kept = (subject, ...others) => {
    const reviews = new Reviews([{ ...rowOf([subject, "job", "cook"]), question: "Mine?" }]);
    return [...rowTopics(about(...others).map(rowOf))].map((topic) => reviews.of(topic)?.question);
  };
  expect(kept("Jo", { description: "cellist" })).toEqual(["Mine?"]);
  expect(kept({ label: "Jo", id: "p1" }, {}, {})).toEqual([undefined, "Mine?"]);
  expect(kept({ label: "Jo", id: "p1" }, {})).toEqual([undefined]);
  expect(kept("Jo", {}, {})).toEqual([undefined, undefined]);
});
