/** Each format's way to write a list of triples, as files. */
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import Papa from "papaparse";
import writeWorkbook from "write-excel-file/node";
import type { InputFile } from "../dataset.ts";
import { file } from "./files.ts";

type Triples = string[][];
type Writer = (triples: Triples) => Promise<InputFile[]>;

const HEADER = ["subject", "relation", "object"];
const LABEL = "http://www.w3.org/2000/01/rdf-schema#label";

const lines = (items: string[]) => items.join("\n");
const table = (rows: unknown[][], delimiter = ",") => Papa.unparse(rows, { delimiter });
const one =
  (write: (triples: Triples) => string): Writer =>
  async (triples) => [file("facts", write(triples))];
const json = JSON.stringify;
const iri = (name: string | number) => `http://example.org/${encodeURIComponent(name)}`;

/** Every mention of an entity is a node of its own. */
const nodes = (triples: Triples) => triples.flatMap(([subject, , object]) => [subject, object]);
const edges = (triples: Triples) => triples.map(([, relation], i) => [2 * i, relation, 2 * i + 1]);

const statements = (triples: Triples) =>
  triples.map(([subject, relation, object], i) => [
    `<${iri(i)}> <${LABEL}> ${json(subject)}@en .`,
    `<${iri(`r${i}`)}> <${LABEL}> ${json(relation)} .`,
    `<${iri(i)}> <${iri(`r${i}`)}> ${json(object)} .`,
  ]);

const SOLUTION = ["s", "sLabel", "p", "pLabel", "o"];
const solutions = <T>(triples: Triples, thing: (iri: string) => T, literal: (text: string) => T) =>
  triples.map(([s, p, o], i) => [thing(iri(i)), literal(s), thing(iri(`r${i}`)), literal(p), literal(o)]);

export async function workbook(...sheets: (string | number | Date | null)[][][]) {
  const cell = (value: string | number | Date | null) =>
    value instanceof Date ? { value, format: "dd/mm/yyyy" } : value;
  const data = sheets.map((rows, i) => ({ sheet: `Sheet${i + 1}`, data: rows.map((row) => row.map(cell)) }));
  return { name: "facts.xlsx", bytes: await writeWorkbook(data).toBuffer() };
}

const csv = (triples: Triples) => Buffer.from(table([HEADER, ...triples]));

export const WRITERS: Record<string, Writer> = {
  ...Object.fromEntries(
    [",", ";", "\t", "|"].map((delimiter) => [
      `a table with ${json(delimiter)}`,
      one((triples) => table([HEADER, ...triples], delimiter)),
    ]),
  ),
  "a table with no header": one((triples) => table(triples, "\t")),
  "typed triples": one((triples) => lines(triples.map((triple) => table([triple], "|")))),
  "JSON Lines": one((triples) =>
    lines(triples.map(([s, r, o]) => json({ entities: [{ label: s }, { label: o }], relations: [r] }))),
  ),
  "a JSON array": one((triples) =>
    json(
      triples.map(([head, property, tail]) => ({ head, property, tail })),
      null,
      2,
    ),
  ),
  "PathQuestion lines": one((triples) =>
    table(
      triples.map((t) => ["what ?", t[2], `${t.join("#")}#<end>`]),
      "\t",
    ),
  ),
  "SimpleQuestions lines with names": async (triples) => [
    file(
      "facts",
      table(
        edges(triples).map(([s, r, o]) => [`Q1${s}`, r, `Q1${o}`, "what is it"]),
        "\t",
      ),
    ),
    file("names", lines(nodes(triples).map((name, i) => `Q1${i}###${name}`))),
  ],
  "ids with a table of names": async (triples) => [
    file("facts", table([HEADER, ...edges(triples)])),
    file("names", table([["id", "label"], ...nodes(triples).map((name, i) => [i, name])])),
  ],
  "N-Triples": one((triples) => lines(statements(triples).flat())),
  Turtle: one((triples) => {
    const short = (text: string) => text.replace(/^<\S+org\/(\w+)>/, "ex:$1");
    return lines(["@prefix ex: <http://example.org/> .", ...statements(triples).flat().map(short)]);
  }),
  "SPARQL CSV": one((triples) => table([SOLUTION, ...solutions(triples, String, String)])),
  "SPARQL TSV": one((triples) =>
    lines(
      [SOLUTION.map((name) => `?${name}`), ...solutions(triples, (id) => `<${id}>`, json)].map((cells) =>
        cells.join("\t"),
      ),
    ),
  ),
  "SPARQL JSON": one((triples) => {
    const term = (type: string) => (value: string) => ({ type, value });
    const bindings = solutions(triples, term("uri"), term("literal")).map((terms) =>
      Object.fromEntries(terms.map((value, i) => [SOLUTION[i], value])),
    );
    return json({ head: { vars: SOLUTION }, results: { bindings } });
  }),
  "APOC CSV": one((triples) =>
    table([
      ["_id", "_labels", "name", "_start", "_type", "_end"],
      ...nodes(triples).map((name, i) => [i, ":Thing", name, "", "", ""]),
      ...edges(triples).map((edge) => ["", "", "", ...edge]),
    ]),
  ),
  "APOC JSON": one((triples) =>
    lines([
      ...nodes(triples).map((name, id) => json({ type: "node", id, labels: ["Thing"], properties: { name } })),
      ...edges(triples).map(([s, label, o]) => json({ type: "relationship", label, start: { id: s }, end: { id: o } })),
    ]),
  ),
  "Neo4j import files": async (triples) => [
    file("edges", table([[":START_ID", ":TYPE", ":END_ID"], ...edges(triples)])),
    file("nodes", table([[":ID", "name"], ...nodes(triples).map((name, i) => [i, name])])),
  ],
  "a workbook": async (triples) => [await workbook([HEADER, ...triples])],
  gzip: async (triples) => [{ name: "facts.gz", bytes: gzipSync(csv(triples)) }],
  zip: async (triples) => [{ name: "facts.zip", bytes: zipSync({ "facts.csv": csv(triples) }) }],
};
