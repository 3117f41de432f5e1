import { expect, test } from "vitest";
import { centreGraph } from "./centreGraph.ts";
import { nounOf, typeOfObject } from "./lexicon.ts";
import { phraseQuery, printPhrases } from "./phrasing.ts";
import { constraintsOf } from "./query.ts";
import { automaticQueries } from "./questions.ts";
import { graphOf, typedGraph } from "./testing/graphs.ts";

/** The question of the first subject's edges: all of them, or those at `edges`. */
function question(graph, edges?) {
  const constraints = constraintsOf(centreGraph(graph, 0, "all", 1));
  return printPhrases(phraseQuery(graph, edges?.map((edge) => constraints[edge]) ?? constraints, 0));
}

const YAO = `Yao Ming | wife | Ye Li
  Yao Ming | birthtime | 1980
  Yao Ming | birthplace | Shanghai
  Ye Li | birthplace | Shanghai
  Shanghai | country | China`;

test("a small graph grows through nodes of the centre's type only", () => {
  const graph = typedGraph(YAO);
  const objects = centreGraph(graph, 0, "auto", 1).triples.map(({ object }) => graph.entities[object].label);
  expect(objects).toEqual(["Ye Li", "1980", "Shanghai", "Shanghai"]);
  expect(centreGraph(typedGraph(`${YAO}\nYao Ming | gender | male`), 0, "auto", 1).triples).toHaveLength(4);
});

test.each([
  [[2], "Who was born in Shanghai?"],
  [[3], "Who has a wife who was born in Shanghai?"],
  [[3, 2], "Who was born in Shanghai and has a wife born in the same place?"],
  [[3, 2, 1], "Who was born in 1980 and was born in Shanghai and has a wife born in the same place?"],
  [[4], "Who has a place of birth that is in China?"],
])("edges %j of the paper's example", (edges, wanted) => expect(question(typedGraph(YAO), edges)).toBe(wanted));

test.each([
  ["Dune | written by | Frank Herbert", "What was written by Frank Herbert?"],
  ["Ann | educated at | MIT", "Who was educated at MIT?"],
  ["Ann | ACTED_IN | Heat", "Who acted in Heat?"],
  ["Ann | wrote | Dune", "Who wrote Dune?"],
  ["Ann | dbo:birthPlace | Oslo", "Who was born in Oslo?"],
  ["Ann | people/person/profession | architect", "Who works as an architect?"],
  ["Ann | date of birth | 1879-03-14", "Who was born on 1879-03-14?"],
  ["Ann | born | March 1879", "Who was born in March 1879?"],
  ["Acme | founded | 1976", "What was founded in 1976?"],
  ["Oslo | capital of | Norway", "What is the capital of Norway?"],
  ["Norway | capital | Oslo", "What has the capital Oslo?"],
  ["Norway | hasCurrency | krone", "What has the currency krone?"],
  ["Norway | member of | NATO", "What is a member of NATO?"],
  ["Nile | flows through | Sudan", "What flows through Sudan?"],
  ["Cave | discovered in | Spain", "What was discovered in Spain?"],
  ["Tower | location | Paris", "What is located in Paris?"],
  ["Ann | location | Paris\nAnn | gender | female", "Who has lived in Paris and is female?"],
])("%s", (text, wanted) => expect(question(typedGraph(text))).toBe(wanted));

test("a verb keeps its form in a chain, and a domain names the answer's type", () => {
  const graph = graphOf([
    [{ label: "Nile", domain: "River" }, "flows through", { label: "Cairo", domain: "city" }],
    ["Cairo", "capital of", "Egypt"],
  ]);
  expect(question(graph, [1])).toBe("Which river flows through a city that is the capital of Egypt?");
});

test("a literal is never a shared value", () => {
  const graph = typedGraph("Ann | birthtime | 1980\nAnn | wife | Bo\nBo | birthtime | 1980");
  expect(question(graph, [0, 2])).toBe("Who was born in 1980 and has a wife who was born in 1980?");
});

test("an automatic question says nothing that another of its clauses makes needless", () => {
  const graph = typedGraph("Ann | born in | Oslo\nAnn | wrote | Dune\nBo | born in | Oslo");
  const asked = automaticQueries(graph, centreGraph(graph, 0, "auto", 1), 5, 1);
  expect(asked.map(({ query }) => printPhrases(phraseQuery(graph, query, 0)))).toEqual(["Who wrote Dune?"]);
});

test("an automatic question never names a value that spells out the answer", () => {
  const graph = typedGraph("Oslo | airport | Oslo Airport\nOslo | country | Norway");
  const asked = automaticQueries(graph, centreGraph(graph, 0, "auto", 1), 5, 1);
  expect(asked.map(({ query }) => printPhrases(phraseQuery(graph, query, 0)))).toEqual(["What is in Norway?"]);
});

test.each([
  ["parents", "parent"],
  ["__people__person__place_of_birth", "place of birth"],
  ["written by", "author"],
  ["film/film/genre", "genre"],
])("the noun of %s is %s", (relation, noun) => expect(nounOf(relation)).toBe(noun));

test.each([
  [{ label: "Bo" }, "spouse", "person"],
  [{ label: "Bo", domain: "human" }, "subject", "person"],
  [{ label: "Oslo", domain: "city" }, "twin", "place"],
  [{ label: "Peru", domain: "country" }, "place of birth", "place"],
  [{ label: "Peru" }, "nationality", "country"],
  [{ label: "1976" }, "founded", "time"],
  [{ label: "1976" }, "population", "number"],
  [{ label: "jazz" }, "music/album/genre", "genre"],
])("%j as the object of %s is a %s", (entity, relation, type) => expect(typeOfObject(entity, relation)).toBe(type));
