import { expect, test } from "vitest";
import { randomStream } from "../random.ts";
import { byConsensus } from "./consensus.ts";
import { Constraints, MAX_STEPS } from "./constraints.ts";
import { usableDescription } from "./describe.ts";
import { leakTest } from "./leaks.ts";
import { printed } from "./printed.ts";
import { search } from "./search.ts";

/** A model that looks its next tokens up by the prefix. */
const scripted = (table) => async (prefixes) =>
  prefixes.map(({ tokens, next: requiredToken }) => {
    const next = { ...(table[tokens.join(" ")] ?? table.otherwise) };
    if (requiredToken) next[requiredToken] ??= 1e-9;
    return {
      state: new Float32Array(),
      candidates: Object.entries(next).map(([token, probability]) => ({ token, probability })),
    };
  });
const createBeam = ({ relations = ["ring"], described, ...beam }) => ({
  kind: "best",
  source: 0,
  constraints: new Constraints({ relations }, described),
  ...beam,
});
const texts = async (table, beam) =>
  (await search(scripted(table), [createBeam(beam)]))[0].map(({ tokens }) => tokens.join(" "));

const GARDEN_PATH = {
  "": { who: 0.6, what: 0.4 },
  who: { "<subj>": 0.3, is: 0.2 },
  what: { "<subj>": 1 },
  otherwise: { "<eos>": 0.9, "<subj>": 0.1 },
};

test("a beam of 1 takes the likeliest token at each step, and a wider one finds a likelier question", async () => {
  expect(await texts(GARDEN_PATH, { size: 1 })).toEqual(["who <subj> <eos>"]);
  expect(await texts(GARDEN_PATH, { size: 2 })).toEqual(["what <subj> <eos>", "who <subj> <eos>"]);
});

test("a long set phrase wins by the word, and loses to a likelier short question at a lower length power", async () => {
  const table = {
    "": { what: 0.6, name: 0.4 },
    name: { the: 1 },
    "name the": { thing: 1 },
    "name the thing": { that: 1 },
    "name the thing that": { is: 1 },
    otherwise: { "<subj>": 1, "<eos>": 1 },
  };
  const opening = async (lengthPower) =>
    (await search(scripted(table), [createBeam({ size: 2 })], { lengthPower }))[0][0].tokens[0];
  expect([await opening(1), await opening(0.5)]).toEqual(["name", "what"]);
});

test("search bans <unk>, an end before the subject, and a second subject", async () => {
  const table = { otherwise: { "<unk>": 0.5, "<eos>": 0.2, "<subj>": 0.25, is: 0.05 }, "": { "<eos>": 0.9, is: 0.1 } };
  expect(await texts(table, { size: 1 })).toEqual(["is <subj> <eos>"]);
});

test.each([
  [false, ["<subj>", "<eos>"]],
  [true, ["<subj>", "<desc>", "<eos>"]],
])("a question that reaches the length limit still names its subject (described: %s)", async (described, expected) => {
  const otherwise = Object.fromEntries(
    Array.from({ length: MAX_STEPS }, (_, index) => [`word${index}`, 1 / MAX_STEPS]),
  );
  const tokens = (await texts({ otherwise }, { size: 1, described }))[0].split(" ");
  expect(tokens).toHaveLength(MAX_STEPS);
  expect(tokens.slice(-expected.length)).toEqual(expected);
});

test("search completes the question when every likely token would loop", async () => {
  expect(await texts({ otherwise: { ring: 1 } }, { size: 1 })).toEqual(["ring <subj> ring <eos>"]);
});

test("search does not end a question that has copied only another entity", async () => {
  const table = { "": { "<entity 1>": 1 }, otherwise: { "<eos>": 0.9, "<subj>": 0.1 } };
  expect(await texts(table, { size: 1 })).toEqual(["<entity 1> <subj> <eos>"]);
});

test.each([
  ["what is the ring ring of <subj>", ["ring"], false],
  ["what is the ring of the ring of <subj>", ["ring"], false],
  ["what ring is ring the ring of <subj>", ["ring"], false],
  ["what is the the ring of <subj>", ["ring"], false],
  ["what is the ring ring of the member of <subj>", ["member of", "ring of"], false],
  ["what country is the country of origin of <subj>", ["country of origin"], true],
  ["who is the father of the father of <subj>", ["father", "father"], true],
  ["who is <subj> 's dad 's dad 's dad", ["people/parents", "people/parents", "people/parents"], true],
  ["who is the father of the father of the father of <subj>", ["father", "father"], false],
  ["who is the cha cha partner of <subj>", ["cha cha partner"], true],
])("%j for the path %j is allowed: %s", (question, relations, expected) => {
  const constraints = new Constraints({ relations });
  const tokens = [...question.split(" "), "<eos>"];
  expect(tokens.every((token, index) => constraints.isAllowed(token, tokens.slice(0, index)))).toBe(expected);
});

test("a description comes right after the subject, once, and is not followed by 's", async () => {
  const table = { otherwise: { "<desc>": 0.1, "<subj>": 0.4, "'s": 0.3, "<eos>": 0.2 } };
  expect(await texts(table, { size: 1, described: true })).toEqual(["<subj> <desc> <eos>"]);
});

test("samples follow the probabilities, and equal ones are merged", async () => {
  const table = { "": { who: 0.75, what: 0.25 }, otherwise: { "<subj>": 0.5, "<eos>": 0.5 } };
  const [found] = await search(scripted(table), [createBeam({ kind: "samples", size: 64, random: randomStream(1) })]);
  expect(found.map(({ tokens, count }) => [tokens[0], count])).toEqual([
    ["who", 48],
    ["what", 16],
  ]);
});

const row = (description, ...later) => ({
  entities: [{ label: "New York Times", description }, ...later.map((label) => ({ label }))],
  relations: later.map(() => "news/paper/place_of_publication"),
});

test("consensus prefers the question that agrees with most samples over the commonest one", () => {
  const samples = [
    ["name a <subj> city", 3],
    ["where is <subj> published", 2],
    ["where is <subj> printed", 2],
    ["where is <subj> published now", 2],
  ].map(([text, count]) => ({ tokens: text.split(" "), count }));
  expect(byConsensus(samples, samples, row(), "words")[0].tokens.slice(0, 2)).toEqual(["where", "is"]);
});

test.each([
  ["is <subj> from boston", "Boston", true],
  ["is <subj> from bostonia", "Boston", false],
  ["is <subj> from new york", "New York", false],
  ["what place has <subj>", "Place", false],
  ["where is <subj>", "?", false],
])("%j with the answer %j leaks: %s", (question, answer, leaks) => {
  expect(leakTest(row(undefined, answer))(question.split(" "))).toBe(leaks);
});

test.each([
  ["American newspaper, founded 1851", "an American newspaper"],
  ...["a university", "a European country", "a U.S. state", "a one-act play", "a NASA probe", "a 1980 film"]
    .concat("an 18th-century house", "an NBA team", "an heiress", "an urban area", "an unincorporated town")
    .map((wanted) => [wanted.replace(/^an? /, ""), wanted]),
  ["The paper of record", "the paper of record"],
  ["newspaper from Boston", undefined],
  ["one two three four five six seven eight nine", undefined],
  ["(defunct)", undefined],
])("the description %j is used as %j", (description, wanted) => {
  expect(usableDescription(row(description, "Boston"))).toBe(wanted);
});

test("a description is set off by commas, except at the end", () => {
  const print = (text) => printed(text.split(" "), row("American newspaper", "Boston"), {});
  expect(print("where is <subj> <desc> printed <eos>")).toBe(
    "Where is New York Times, an American newspaper, printed?",
  );
  expect(print("who owns <subj> <desc> <eos>")).toBe("Who owns New York Times, an American newspaper?");
});
