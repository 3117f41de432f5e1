import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FUNCTION_WORDS } from "./functionWords.ts";
import { SUBJECT, typeQuestion } from "./goldTypes.ts";
import { learnCasing, printQuestion } from "./printing.ts";
import { questionTokens } from "./questionTokens.ts";
import { tokenise } from "./tokenisations.ts";
import { levels, words } from "./words.ts";

const spell = (relation) => levels(relation).map((level) => level.join(" "));

test("words are letters and digits, however an accent is encoded", () => {
  expect(words("St. Vincent-St. Mary's No_2")).toEqual(["st", "vincent", "st", "mary", "s", "no", "2"]);
  expect(words("Zoe\u0308")).toEqual(["zoë"]);
});

test.each([
  ["place of birth", ["place of birth"]],
  ["dbo:birthPlace", ["birth place"]],
  ["hasISBNNumber", ["has isbn number"]],
  ["<http://example.org/terms#birthPlace>", ["birth place"]],
  ["people/person/place_of_birth", ["people", "person", "place of birth"]],
  ["__people__person__gender", ["people", "person", "gender"]],
  ["www.freebase.com/film/film/genre", ["film", "film", "genre"]],
  ["http://rdf.freebase.com/ns/film.film.genre", ["film", "film", "genre"]],
  ["city / town", ["city town"]],
  ["=", ["="]],
])("the levels of %s", (relation, expected) => expect(spell(relation)).toEqual(expected));

test("a relation has a level, and a level has a word", async () => {
  const holds = (relation) => levels(relation).length > 0 && levels(relation).every((level) => level[0]);
  await fc.assert(fc.property(fc.string(), holds), { seed: 1 });
});

test.each([
  ["Who is Ada_Lovelace’s father?", "who is ada lovelace 's father"],
  ["who is ada 's father ? ", "who is ada 's father"],
  ["In Paris, who sold 10,000 hats?", "in paris , who sold 10,000 hats"],
  ["Name a film by O'Shea.", "name a film by o'shea"],
])("the tokens of %s", (question, expected) => expect(questionTokens(question).join(" ")).toBe(expected));

describe("gold types", () => {
  const typed = (question, subject, relation = "spouse") => {
    const { tokens, types } = typeQuestion(question, subject, [levels(relation).at(-1)]);
    return tokens.map((token, i) => `${token}/${types[i][0]}`).join(" ");
  };

  test("a function word is a relation word only within a run of the relation", () => {
    expect(typed("What is the place of birth of Ada?", "Ada", "birth/placeOfBirth")).toBe(
      "what/i is/o the/o place/r of/r birth/r of/o <subj>/e",
    );
  });

  test("only the first token is an interrogative, and only the first mention is the subject", () => {
    expect(typed("In which film is Up up?", "Up")).toBe("in/o which/o film/o is/o <subj>/e up/o");
  });

  test("the subject is found in quotes, without accents, or by half of its words", () => {
    expect(typed('Who built "Sagrada Familia"?', "Sagrada Família")).toBe("who/i built/o <subj>/e");
    expect(typed("Who is Lovelace?", "Ada Lovelace")).toBe("who/i is/o <subj>/e");
  });

  test("function words, a small part or a part of a word are not the subject", () => {
    expect(typeQuestion("Who is the singer?", "The Doors", []).subjectFound).toBe(false);
    expect(typeQuestion("Who is King?", "Martin Luther King", []).subjectFound).toBe(false);
    expect(typeQuestion("Who is Adam?", "Ada", []).subjectFound).toBe(false);
  });
});

describe("printing", () => {
  test("keeps the subject as typed and rejoins punctuation", () => {
    expect(printQuestion(["who", "is", SUBJECT, "'s", "sla", "constructor"], "iPhone_2", { sla: "SLA" })).toBe(
      "Who is iPhone_2's SLA constructor?",
    );
    expect(printQuestion([SUBJECT, "is", "what"], "eBay", {})).toBe("eBay is what?");
    expect(printQuestion(["who", "wrote", SUBJECT], "Why?", {})).toBe("Who wrote Why?");
  });

  test("learns a word's usual case, outside the first word and the subject", () => {
    const questions = ["Which SLA covers Big Box?", "Which SLA has Big Box?", "Which sla Has Big Box?"];
    const typed = [...questions, "Is Big Box in the EU?"].map((question) => ({
      row: { question },
      ...typeQuestion(question, "Big Box", []),
    }));
    expect(learnCasing(typed)).toEqual({ sla: "SLA", eu: "EU" });
  });
});

test.each([
  ["atomic", "who is jean-luc_picard 's wife ?"],
  ["split", "who is jean-luc picard 's wife ?"],
  ["wordpunct", "who is jean - luc picard ' s wife ?"],
  ["words", "who is jean luc picard s wife"],
])("the %s tokenisation", (name, expected) => {
  expect(tokenise("Who is Jean-Luc_Picard 's wife ?", name).join(" ")).toBe(expected);
});

test("METEOR has 93 function words", () => expect(FUNCTION_WORDS.size).toBe(93));
