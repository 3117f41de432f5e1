import { expect, test } from "vitest";
import { asParaphrases } from "./paraphrases.ts";

const tokensOf = (question) => [...question.split(" "), "<eos>"];

test.each([
  ["flows into", "what does <subj> flow into", "what does <subj> flow to", "into what does <subj> flow"],
  ["elevation", "how high is <subj>", "how deep is <subj>", "what is the elevation of <subj>"],
  ["ceo", "who is the ceo of <subj>", "where is the ceo of <subj>", "which person is the ceo of <subj>"],
  ["written by", "who wrote <subj>", "who written <subj>", "by whom was <subj> written"],
  ["set in", "what is <subj> set in", "what is <subj> set", "where is <subj> set"],
  ["educated at", "where did <subj> study", "what did <subj> study", "where was <subj> educated"],
  ["comes from", "where is <subj> from", "where does <subj> come to", "from where does <subj> come"],
  ["jailed at", "where was <subj> jailed", "where did <subj> jail", "at what place was <subj> jailed"],
])("for %s, a true paraphrase goes before a likelier near miss", (relation, best, nearMiss, paraphrase) => {
  const others = [nearMiss, paraphrase].map((question, i) => ({ tokens: tokensOf(question), logProbability: -1 - i }));
  const [first] = asParaphrases(tokensOf(best), others, { entities: [], relations: [relation] });
  expect(first.tokens).toEqual(tokensOf(paraphrase));
});
