import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { openData } from "../openData.ts";
import { parseTyped } from "./typed.ts";
import { file, open, spell } from "../testing/files.ts";

const PREFIXES = Object.entries({
  "": "http://example.org/",
  rdfs: "http://www.w3.org/2000/01/rdf-schema#",
  owl: "http://www.w3.org/2002/07/owl#",
  schema: "https://schema.org/",
  wd: "http://www.wikidata.org/entity/",
  wdt: "http://www.wikidata.org/prop/direct/",
})
  .map(([prefix, iri]) => `@prefix ${prefix}: <${iri}> . `)
  .join("");
const turtle = (...lines) => open([PREFIXES, ...lines].join("\n"));

describe("RDF", () => {
  test("labels, descriptions and types describe entities, and are not asked about", async () => {
    const { rows, skipped } = await turtle(
      ':a :birthPlace <http://example.org/S%C3%A3o_Paulo> ; :code "007" ; a :Person ;',
      '  rdfs:label "Adele"@de, "Ada K.", "Ada"@en ; schema:description "a writer" .',
    );
    const ada = { label: "Ada", description: "a writer", domain: "Person", id: "http://example.org/a" };
    expect(rows.map(({ entities }) => entities[0])).toEqual([ada, ada]);
    expect([rows.map(spell), skipped]).toEqual([["Ada | birthPlace | São Paulo", "Ada | code | 007"], []]);
  });

  test("Wikidata's dumps name their properties and types", async () => {
    const { rows } = await turtle(
      'wd:Q20 wdt:P19 wd:Q21 ; wdt:P31 wd:Q10 ; rdfs:label "Ada"@en .',
      'wd:Q21 rdfs:label "Londres"@fr . wd:Q10 rdfs:label "human"@en .',
    );
    expect([rows.map(spell), rows[0].entities[0].domain]).toEqual([["Ada | place of birth | Londres"], "human"]);
  });

  test("opaque ids, blank nodes, the ontology and broken statements are counted, and stop nothing", async () => {
    const { rows, skipped } = await turtle(
      ":Ada :knows :123456 .",
      ":Ada :address _:b1 .",
      ":Person a owl:Class .",
      ':Ada :motto "never closed .',
      ":Ada :knows :Bo .",
    );
    expect(rows.map(spell)).toEqual(["Ada | knows | Bo"]);
    expect(skipped.map(({ line, reason }) => `${line} ${/an id|blank node|ontology|not valid/.exec(reason)}`)).toEqual([
      "2 an id",
      "3 blank node",
      "4 ontology",
      "5 not valid",
    ]);
  });
});

describe("SPARQL's TSV, as a spreadsheet may have saved it", () => {
  const read = async (text) => (await open(text)).rows.map(spell);
  const [ZOLA, MOTTO] = ["<http://example.org/Zola>", "<http://example.org/motto>"];
  const TYPE = "^^<http://www.w3.org/2001/XMLSchema#string>";
  const LITERALS = [
    '"à Paris, oui"@fr',
    "à Paris, oui@fr",
    'à Paris, oui"@fr-CA',
    `à Paris, oui${TYPE}`,
    "à Paris, oui^^xsd:string",
  ];
  const HEADERS = [[["?s", "?p", "?o"]], [["My query"], ["?s", "?p", "?o"]], [["s", "p", "o"]], []];

  test.each([",", ";", "\t"])("with %j", async (delimiter) => {
    for (const [header, literal, quotes] of HEADERS.flatMap((header) =>
      LITERALS.flatMap((literal) =>
        [false, true, (cell) => /[,"]/.test(cell)].map((quotes) => [header, literal, quotes]),
      ),
    )) {
      const text = Papa.unparse([...header, [ZOLA, MOTTO, literal]], { delimiter, quotes });
      expect(await read(text), text).toEqual(["Zola | motto | à Paris, oui"]);
    }
  });

  test.each([
    ['"à Paris"@fr', "à Paris"],
    ['"root@dev"', "root@dev"],
    ["jo@example.com", "jo@example.com"],
    ['"say \\"hi\\""', 'say "hi"'],
    ['"say \\"hi\\""@en', 'say "hi"'],
  ])("leaves the text of %s", async (cell, text) => {
    expect(await read(`?s\t?p\t?o\n${ZOLA}\t${MOTTO}\t${cell}`)).toEqual([`Zola | motto | ${text}`]);
  });

  test("still prefers the English label", async () => {
    const label = "<http://www.w3.org/2000/01/rdf-schema#label>";
    const text = `s;p;o\n${ZOLA};${label};Золя@ru\n${ZOLA};${label};Émile Zola@en\n${ZOLA};${MOTTO};oui@fr`;
    expect(await read(text)).toEqual(["Émile Zola | motto | oui"]);
  });
});

test("a query's own variables are chosen by the user, and take their labels and descriptions along", async () => {
  const text = [
    "country,countryLabel,countryDescription,capital,capitalLabel",
    "http://www.wikidata.org/entity/Q20,Norway,a kingdom,http://www.wikidata.org/entity/Q21,Oslo",
  ].join("\n");
  await expect(open(text)).rejects.toThrow(/“countryLabel”.*--columns/);
  const { rows } = await open(text, { columns: ["country", "capital"] });
  expect([rows.map(spell), rows[0].entities[0].description]).toEqual([["Norway | capital | Oslo"], "a kingdom"]);
});

describe("Neo4j", () => {
  const FACTS = ["Ada | born | 1815", "Ada | WROTE | Notes"];

  test.each([
    '"_id","_labels","born","name","title","_start","_end","_type"',
    "Id,Labels,born,Name,Title,Start,End,Type",
  ])("an APOC export's other properties are facts, and a node's label is its domain: %#", async (header) => {
    const { rows } = await open(
      `${header}\n"0",":Book","","","Notes",,,\n"1",":Person","1815","Ada","",,,\n,,,,,"1","0","WROTE"`,
    );
    expect(rows.map(spell)).toEqual(FACTS);
    expect(rows[1].entities.map(({ domain }) => domain)).toEqual(["Person", "Book"]);
  });

  test("import files keep their groups of ids apart, in any order", async () => {
    const { rows, skipped } = await openData([
      file("wrote.csv", ":START_ID(People),:END_ID(Books),:TYPE\n1,1,WROTE\n1,2,WROTE"),
      file("people.csv", "key:ID(People),name,born:int,:LABEL\n1,Ada,1815,Person"),
      file("books.csv", ":ID(Books),title\n1,Notes"),
    ]);
    expect(rows.map(spell).sort()).toEqual(FACTS.toSorted());
    expect(skipped).toMatchObject([{ file: "wrote.csv", line: 3 }]);
  });
});

describe("files of ids", () => {
  const facts = file(
    "facts.txt",
    "www.freebase.com/m/0ada\twww.freebase.com/a/b/born_in\twww.freebase.com/m/0lon\twhere was ada born",
  );

  test("take names, descriptions and domains from a table, and keep an answer with no name as unknown", async () => {
    const names = file("names.tsv", "id\tfreebase_id\tlabel\tdescription\tdomain\nQ20\t/m/0ada\tAda\ta writer\thuman");
    expect((await openData([facts, names])).rows[0].entities).toEqual([
      { label: "Ada", description: "a writer", domain: "human", id: "m.0ada" },
      { label: "?", id: "m.0lon" },
    ]);
  });

  test.each([
    "q20 | p19 | q21",
    "Q20,p19,Q21",
    "wd:q20\twdt:p19\twd:q21",
    "Ada | p19 | q21",
    "q20 | place of birth | q21",
  ])("may be in lower case: %s", async (text) => {
    await expect(open(text)).rejects.toThrow(/“Q2[01]” is an id/);
    expect(() => parseTyped(text)).toThrow(/is an id/);
    const names = file("names", "Q20###Ada\nQ21###London");
    const lookUp = async (ids) => new Map(ids.map((id) => [id, { label: { Q20: "Ada", Q21: "London" }[id] }]));
    for (const { rows } of [await openData([file("facts", text), names]), await open(text, { lookUp })]) {
      expect(rows.map(spell)).toEqual(["Ada | place of birth | London"]);
    }
  });

  test.each(["MDM2 | inhibits | p53", "p53 | lies near | q13", "search | p50 | 12 ms", "q1 | precedes | q2"])(
    "are not seen in names: %s",
    async (text) => expect([...(await open(text)).rows, ...parseTyped(text)].map(spell)).toEqual([text, text]),
  );

  test("of the user's own keep their case", async () => {
    const { rows } = await openData([file("facts", "q10,p19,q11"), file("names", "id,label\nq10,A\nq11,B\np19,likes")]);
    expect([rows.map(spell), rows[0].entities[0].id]).toEqual([["A | likes | B"], "q10"]);
  });

  test("are refused without names, as names are without facts", async () => {
    await expect(openData([facts])).rejects.toThrow(/names file.*Wikidata/);
    await expect(open("Q20###Ada###a writer###human")).rejects.toThrow(/only names/);
  });
});
