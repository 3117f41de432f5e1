import { expect, test } from "vitest";
import { open, spell } from "../testing/files.ts";

const table = (text) => text.split("; ").map((row) => row.split(","));
const written = (rows, order = [0, 1, 2]) =>
  rows.map((cells) => order.map((column) => cells[column]).join("\t")).join("\n");

test.each([
  "Ada,born in,London",
  "Ada,father,Byron; Dune,author,Herbert; Oslo,country,Norway",
  "Ada,WORKS_AT,Acme; Bo,WORKS_AT,Initech; Cy,LIVES_IN,Rome; Di,LIVES_IN,Oslo",
  "Io,orbits,Jupiter; Titan,orbits,Saturn; Moon,orbits,Earth",
  "ada,parents,byron; byron,gender,male; bo,nationality,norway; cy,parents,ada",
  "Ada,/people/person/spouse,William",
])("asks about the other orders of %s, and suggests the right one", async (text) => {
  const rows = table(text);
  const facts = rows.map((cells) => cells.join(" | "));
  expect((await open(written(rows))).rows.map(spell)).toEqual(facts);
  for (const order of [
    [0, 2, 1],
    [1, 0, 2],
  ]) {
    const { message, problem } = await open(written(rows, order)).catch((error) => error);
    expect(problem.preview.fields).toEqual(order.map((column) => ["subject", "relation", "object"][column]));
    const columns = /relations, such as .*--columns (\d,\d,\d)/.exec(message)[1].split(",");
    expect((await open(written(rows, order), { columns })).rows.map(spell)).toEqual(facts);
  }
});

test.each([
  ["Q20,Q21,P19,where was she born", /third column.*1,3,2,4, or 1,2,3,4 /],
  ["1,Ada,born,1815; 2,Bo,born,1990", /numbers its rows.*2,3,4/],
  ["Who wrote Dune?,Dune,Herbert; Where is Oslo?,Oslo,Norway", /has questions/],
  [
    "Herbert,author,Dune,who wrote Dune?; Austen,author,Emma,who wrote Emma?; Oslo,capital,Norway,what is Norway's capital?",
    /3,2,1,4/,
  ],
])(
  "names the cause for %s",
  async (text, cause) => await expect(open(text.replaceAll("; ", "\n"))).rejects.toThrow(cause),
);

test.each([
  "Ada,Father,Byron; Ada,Era,Victorian; Ada,Muse,Babbage; Ada,Hobby,flying",
  "iPhone,Maker,Apple; iPhone,Launch,2007; iPhone,Colour,black",
  "Ada,Job,author; Bo,Job,director",
  "Kansas,sang,Carry On",
  "Who Framed Roger Rabbit?,director,Zemeckis",
  "Ada,swims,yes; Bo,skis,yes; Cy,rows,yes; Di,runs,yes",
  "1990,champion,Germany; 1994,champion,Brazil",
])("reads %s as it stands", async (text) => {
  expect((await open(written(table(text)))).rows).toHaveLength(table(text).length);
});
