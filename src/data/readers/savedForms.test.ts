import { expect, test } from "vitest";
import { openData } from "../openData.ts";
import { file, open, spell } from "../testing/files.ts";
import { parseTyped } from "./typed.ts";

const FACTS = ["Ada | born in | London", "Bo | born in | Rome"];

test.each([
  "- Ada | born in | London\n• Bo | born in | Rome",
  "1. Ada, born in, London\n2. Bo, born in, Rome",
  "1) (Ada, born in, London)\n1) {Bo, born in, Rome}",
  "Ada, born in, London;\nBo, born in, Rome;",
  "“Ada”, “born in”, “London”\n'Bo', 'born in', 'Rome'",
  "<Ada>\t<born in>\t<London>\n<Bo>\t<born in>\t<Rome>",
])("a list's marks are no part of its names: %j", async (text) => {
  expect((await open(text)).rows.map(spell)).toEqual(FACTS);
  expect(parseTyped(text).map(spell)).toEqual(FACTS);
});

test.each([
  "1. FC Köln | plays in | Cologne",
  "1. FC Köln | city | Cologne\n2. Bundesliga | country | Germany\n1. FC Union | city | Berlin",
  "ann@hr | reports to | bo@hr",
  "Bo | surname | NULL",
  "Ada | said | 'no'",
  "ampersand | code | &amp;\ndash | code | &#8211;",
])("%j stays as it is", async (text) => expect((await open(text)).rows.map(spell)).toEqual(text.split("\n")));

test("a sheet's error is no id, description or answer", async () => {
  const { rows } = await open("s,p,o,subject_id,subject_description,answers\nAda,born in,London,#N/A,#REF!,#N/A");
  expect(rows).toEqual([{ entities: [{ label: "Ada" }, { label: "London" }], relations: ["born in"] }]);
});

const withNames = (facts, ada, london) =>
  openData([file("facts", `s,p,o\n${facts}`), file("names", `id,label\n${ada},Ada\n${london},London`)]);

test.each([
  ["1,born in,2", "1.0", "2.0", "“2” where the names file has “2.0”"],
  ["1,born in,2.0", "1", "2", "“2.0” where the names file has “2”"],
  ["7,born in,100", "007", "100", "“7” where the names file has “007”"],
])("ids that a spreadsheet has respelt are not taken for names: %s", (facts, ada, london, cause) =>
  expect(withNames(facts, ada, london)).rejects.toThrow(cause),
);

test("a value that happens to equal an id stays a value", async () => {
  const { rows } = await withNames("1,born in,2\n1,rating,2.0", "1", "2");
  expect(rows.map(spell)).toEqual([FACTS[0], "Ada | rating | 2.0"]);
});

test("a sign that goes with the relation marks no triple as false", async () => {
  const { rows } = await open("A,activates,B,1\nC,inhibits,A,-1");
  expect(rows.map(spell)).toEqual(["A | activates | B", "C | inhibits | A"]);
});

test.each([
  ["from,label,to,value", "3"],
  ["from,label,to,t", "1990"],
  ["from,label,to,entity", "edge"],
  ["from,label,to,start,end", "1990,1995"],
  ["from,relation,to,source", "web"],
  ["from,relation,to,value,source", "3,web"],
  ["subject,relation,to,value", "3"],
  ["entity,relation,to,source", "web"],
  ["source,relation,to,value", "3"],
  ["source,relation,value,from,to", "1990,1995"],
  ["source,relation,value,from", "1990"],
  ["entity,attribute,value,from,to,source", "1990,1995,web"],
])("under %s, the fact is in the first three columns", async (header, rest) => {
  expect((await open(`${header}\nAda,born in,London,${rest}`)).rows.map(spell)).toEqual([FACTS[0]]);
});

test.each([
  ["entity,attribute,value,source\nAda,born in,London,web\nBo,born in,Rome,web", []],
  ["s,p,o,from,to\nAda,born in,London,1815,1852\nBo,born in,Rome,1990,", []],
  ["entity,attribute,value,to\nAda,born in,London,1852\nBo,born in,Rome,1990", []],
  ["source,target,link\nAda,London,born in\nBo,Rome,born in", []],
  ["Person,Relation type,Place\nAda,born in,London\nBo,born in,Rome", []],
  ["'subject','relation','object'\n'Ada','born in','London'\n'Bo','born in','Rome'", []],
  ['subject,relation,object,question\n="Ada",born in,London,NA\nBo,born in,Rome,#N/A', []],
  ["subject,relation,object\nAda@en,born in@en,London@en\nBo@it,born in,Rome", []],
  ['[["object","relation","subject"],["London","born in","Ada"],["Rome","born in","Bo"]]', []],
  ["Unnamed: 0,source,relation,object\n0,Ada,born in,London\n1,Bo,born in,Rome", []],
  ['["s","p","o"]\n["Ada","born in","London"]\n["Bo","born in","Rome"]\n["Cy","son","Di","born in","Oslo"]', [4]],
  ["s,p,o\nAda,born in,London\nS,P,O\nCy,born in,#N/A\nBo,born in,Rome", [3, 4]],
  ["Ada\tborn in\tLondon\t1\nAda\tborn in\tRome\t-1\nBo\tborn in\tRome\t1", [2]],
])("reads %j", async (text, skippedLines) => {
  const { rows, skipped } = await open(text);
  expect([rows.map(spell), skipped.map(({ line }) => line)]).toEqual([FACTS, skippedLines]);
});

const MOONS = "Earth,Moon Mars,Phobos Jupiter,Io Saturn,Titan Uranus,Ariel Neptune,Triton Pluto,Charon".split(" ");

test.each([
  ["source,target,date\nAda,London,May 1", /no relation column/],
  ["person,relation,object,source\nAda,born in,London,web", /no subject column/],
  ["person,property,value,from,to\nAda,role,CEO,2001,2005", /no subject column/],
  ["Country,Capital,Currency\nNorway,Oslo,Krone", /may be headings/],
  ["V1,V2,V3\nAda,born in,London", /may be headings/],
  ["itemLabel,propLabel,valueLabel\nAda,born in,London", /may be headings/],
  [
    ["Planet,Satellite,Surface", ...MOONS.map((pair, i) => `${pair},Rock ${i}`)].join("\n"),
    /where the relations belong/,
  ],
  ["Oslo,population,709,037", /4 columns/],
  ["s,sLabel,p,oLabel\nhttp://www.wikidata.org/entity/Q20,Ada,born in,Q99999", /“Q99999” is an id/],
])("does not guess at %j", async (text, cause) => await expect(open(text)).rejects.toThrow(cause));

test("JSON lists in another order are asked about, and then read as chosen", async () => {
  const text = '[["Ada","London","born in"],["Bo","Rome","born in"]]';
  const { message, problem } = await open(text).catch((error) => error);
  expect(message).toContain("--columns 1,3,2");
  const { preview } = problem;
  for (const options of [
    { columns: ["1", "3", "2"] },
    { tables: { "facts.txt": { preview, fields: preview.fields, hasHeader: true } } },
  ]) {
    expect((await open(text, options)).rows.map(spell)).toEqual(FACTS);
  }
});
