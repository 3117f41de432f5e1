import { describe, expect, test } from "vitest";
import { parseTyped } from "./readers/typed.ts";
import { open, spell } from "./testing/files.ts";

const FACTS = ["Ada | born in | London", "Washington, D.C. | capital of | USA"];

test.each([
  ["CSV", 'subject,relation,object\nAda,born in,London\n"Washington, D.C.",capital of,USA\n'],
  [
    "a saved sheet",
    "\ufeffMy facts;;\r\n;;\r\nTail;HEAD;Predicate\r\nLondon;Ada;born in\r\n\r\nUSA;Washington, D.C.;capital of",
  ],
  ["spaces before quotes", 'source, property, target\nAda, born in, London\n"Washington, D.C.", "capital of", USA'],
  [
    "extra columns",
    "no\tsubject\tsource\trelation\tobject\n1\tAda\tweb\tborn in\tLondon\n2\tWashington, D.C.\t\tcapital of\tUSA",
  ],
  ["a header in part", "thing|relation|other\nAda|born in|London\nWashington, D.C.|capital of|USA"],
  ["no header", 'Ada,born in,London\n"Washington, D.C.",capital of,USA'],
  ["no header, with weights", "Ada\tborn in\tLondon\t0.9\nWashington, D.C.\tcapital of\tUSA\t1"],
  ["typed lines", "# notes, of, mine\n(Ada, born in, London)\nWashington, D.C. -> capital of -> USA"],
  [
    "flat JSON",
    '[{"Head":"Ada","relation":"born in","tail":"London"},\n{"s":"Washington, D.C.","p":"capital of","o":"USA"}]',
  ],
  ["JSON lists", '{"triples":[["Ada","born in","London"],["Washington, D.C.","capital of","USA"]]}'],
])("reads %s", async (_, text) => {
  const { rows, skipped } = await open(text);
  expect(rows.map(spell)).toEqual(FACTS);
  expect(skipped).toEqual([]);
});

test("a table has knowledge, further hops and cells of several lines", async () => {
  const { rows } = await open(
    'Subject,Subject Description,relation,object,relation2,object2,object2_domain,question\nAda,"a\nwriter",father,Byron,P19,London,city,Where?\nAda,,job,?,,,,',
  );
  expect(rows).toEqual([
    {
      entities: [{ label: "Ada", description: "a writer" }, { label: "Byron" }, { label: "London", domain: "city" }],
      relations: ["father", "place of birth"],
      question: "Where?",
    },
    { entities: [{ label: "Ada" }, { label: "?" }], relations: ["job"] },
  ]);
});

test("PathQuestion lines have spaces, ids and every answer", async () => {
  const line = " what is Blue_Sky 's song ?\tRain_(live)(Sun/Rain_(live)/)\tBlue_Sky#__music__album__song#Rain_(live)";
  const { rows, name, tokenisation } = await open(`${line}\n${line}#<end>#Rain_(live)\textra`);
  const row = {
    entities: [
      { label: "Blue Sky", id: "Blue_Sky" },
      { label: "Rain (live)", id: "Rain_(live)" },
    ],
    relations: ["__music__album__song"],
    question: "what is Blue Sky 's song ?",
    answers: ["Sun", "Rain (live)"],
  };
  expect({ rows, name, tokenisation }).toEqual({ rows: [row, row], name: "pathquestion", tokenisation: "split" });
});

test("PathQuestion lines are known again after a spreadsheet has saved them", async () => {
  const cells = ["who is a_b 's son ?", "c(c/)", "a_b#children#c"];
  for (const text of [cells.join(";"), `"${cells.join('","')}"`, cells.toReversed().join("\t")]) {
    expect((await open(text)).rows).toEqual((await open(cells.join("\t"))).rows);
  }
});

test("numbered names are not taken for headings", async () => {
  expect((await open("Entity 1,relation,Entity 2\nEntity 3,knows,Entity 4")).rows).toHaveLength(2);
});

test("underscores are spaces only with no header and no space in any label", async () => {
  expect((await open("ada_king\tborn_in\tlondon")).rows[0].entities[0]).toEqual({ label: "ada king", id: "ada_king" });
  expect((await open("ada_king\tborn_in\tNew York")).rows[0].entities[0].label).toBe("ada_king");
  expect((await open("s,p,o\nada_king,code,007")).rows.map(spell)).toEqual(["ada_king | code | 007"]);
  expect((await open("jo\temail\tjo_d@example.com")).rows.map(spell)).toEqual(["jo | email | jo_d@example.com"]);
});

test("a fourth column counts if it reads as questions, and otherwise the user chooses", async () => {
  expect((await open("Ada\tborn in\tLondon\twhere was ada born")).rows[0].question).toBe("where was ada born");
  await expect(open("web\tAda\tborn in\tLondon")).rejects.toThrow(/4 columns.*“web”.*--columns/);
  expect((await open("web\tAda\tborn in\tLondon", { columns: ["2", "3", "4"] })).rows.map(spell)).toEqual([FACTS[0]]);
  expect((await open("c,b,a\nLondon,born in,Ada", { columns: ["A", "b", "object=c"] })).rows.map(spell)).toEqual([
    FACTS[0],
  ]);
});

test.each([
  [`subject,relation,object\na,r,b\n\na,r,\n"a,r,b\na,r,b,c\na,r,${"x".repeat(2001)}\nc,r,d`, [4, 5, 6, 7]],
  [
    '{"s":"a","p":"r","o":"b"}\n{"s":\n{"entities":[{"label":"a"}],"relations":["r"]}\n{"s":"c","p":"r","o":"d"}',
    [2, 3],
  ],
  ['[\n{"s":"a","p":"r","o":"b"},\n{"s":["a"],\n"p":"r","o":"b"},\n{"s":"c","p":"r","o":"d"}]', [3]],
  ["a, r, b\nWashington, D.C., capital of, USA\nc, r, d", [2]],
])("bad rows are listed by line and stop nothing: %#", async (text, lines) => {
  const { rows, skipped } = await open(text);
  expect(rows.map(spell)).toEqual(["a | r | b", "c | r | d"]);
  expect(skipped.map(({ line }) => line)).toEqual(lines);
});

test.each([
  [" \n", /is empty/],
  ["subject,relation,object\n", /no rows/],
  ["subject,object,notes,more\na,b,c,d", /no relation column/],
  ["subject,relation,object,Object\na,r,b,c", /two columns/],
  ["Q42\tP19\tQ350\twhere was he born", /“Q42” is an id/],
  ["www.freebase.com/m/0abc\twww.freebase.com/a/b/c\twww.freebase.com/m/0def", /is an id/],
  ["Ada | P99999 | London", /“P99999” is an id/],
  [":START_ID,:TYPE,:END_ID\n1,KNOWS,2", /“1” is an id/],
  ["PK\x03\x04", /damaged or incomplete zip/],
  ["a\0,\0r\0,\0b\0", /UTF-8/],
  ['[\n{"s": "a"', /not valid JSON/],
  [`${"Some prose.\n".repeat(9)}Red, green, blue.`, /does not look like facts/],
])("refuses %j and names the cause", async (text, cause) => await expect(open(text)).rejects.toThrow(cause));

describe("typed triples", () => {
  test.each([
    "a | r | b",
    "a, r, b",
    "(a, r, b)",
    "<a, r, b>",
    "a\tr\tb",
    "a -> r -> b",
    "('a', 'r', 'b'),",
    "a; r; b",
  ])("%s", (text) => expect(parseTyped(text).map(spell)).toEqual(["a | r | b"]));

  test("lines that chain form one path, but in a file each is a row", async () => {
    const text = "a | r | Big B\nbig b, wdt:P19, c\nx | r | y";
    expect(parseTyped(text).map(spell)).toEqual(["a | r | Big B | place of birth | c", "x | r | y"]);
    expect((await open(text)).rows).toHaveLength(3);
  });

  test("names keep their quotes, brackets and underscores", () => {
    const line = '"Weird Al" Y_1 | sang | (Not) This (live)';
    expect(parseTyped(line).map(spell)).toEqual([line]);
  });

  test("a doubtful line and a long path get a message", () => {
    expect(() => parseTyped("\nWashington, D.C., capital of, USA")).toThrow(/Line 2.*subject \| relation \| object/);
    expect(() => parseTyped("a | r | a\n".repeat(6))).toThrow(/limit is 5/);
  });
});
