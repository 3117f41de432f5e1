import { expect, test } from "vitest";
import { labelForm } from "./labelForm.ts";
import { morphology } from "./morphology.ts";

const shapeOf = morphology({
  noun: "series",
  person: "",
  adjective: "",
  nounOrVerb: "address star use offer limit",
  verbOrNoun: "found die",
  verb: "inhibit marry locate transfer",
});

test.each([
  ["inhibits", "s", "inhibit inhibits inhibited"],
  ["wrote", "past", "write writes written"],
  ["founded", "ed", "found founds founded"],
  ["married", "ed", "marry marries married"],
  ["died", "ed", "die dies died"],
  ["used", "ed", "use uses used"],
  ["starring", "ing", "star stars starred"],
  ["address", "none", "address addresses addressed"],
  ["offers", "s", "offer offers offered"],
  ["limits", "s", "limit limits limited"],
  ["transfers", "s", "transfer transfers transferred"],
  ["phosphorylated", "ed", "phosphorylate phosphorylates phosphorylated"],
  ["through", "function", ""],
])("%s has the ending %s and the forms %j", (word, ending, forms) => {
  expect([shapeOf(word).ending, shapeOf(word).forms.join(" ")]).toEqual([ending, forms]);
});

test.each([
  ["1889", "year"],
  ["23 June 1912", "date"],
  ["2001-07-20", "date"],
  ["387,758", "count"],
  ["$65", "money"],
  ["-38.8 °C", "quantity"],
  ["https://example.org", "address"],
  ["NASA", "acronym"],
  ["Vienna", "oneName"],
  ["Frank Herbert", "twoNames"],
  ["University of Michigan", "title"],
  ["bamboo", "phrase"],
])("%s looks like: %s", (label, form) => {
  expect(labelForm(label)).toBe(form);
});
