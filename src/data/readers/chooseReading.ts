import type { ColumnChoice } from "./columns.ts";
import { readHeaderless } from "./headerless.ts";
import { readJson } from "./json.ts";
import { isJson, jsonItems } from "./jsonItems.ts";
import { linkedIfOfIris } from "./linked.ts";
import { readNames } from "./namesFile.ts";
import { readNeo4jJson, readNeo4jTable } from "./neo4j.ts";
import { readPathQuestion } from "./pathQuestion.ts";
import { guessPreview } from "./preview.ts";
import { countFilled, isBlank, splitLines, Unreadable, type Reading } from "./reading.ts";
import { readSimpleQuestions } from "./simpleQuestions.ts";
import { readSparqlJson, readSparqlTsv } from "./sparql.ts";
import { readTable } from "./table.ts";

const OPENING_CHARACTERS = 4_000;
const TURTLE_DIRECTIVE = /(?:^|[\r\n])[ \t]*(?:@prefix|@base|prefix|base)[ \t]+(?:[\w.-]*:[ \t]*)?</i;
const RDF_STATEMENT =
  /^(?<![\u2028\u2029])[ \t]*(?:<[^\s<>]*>|_:\w+)[ \t]*(?:<[^\s<>]*>|a )[ \t]*["<_\d].*[.;][ \t]*(?:#.*)?$/m;
const RDF_NAME = /\.(?:ttl|nt|nq|trig)(?:\.gz)?$/i;
const SPARQL_HEADER = /(?:^|[\r\n])[\t ,;|"]*\?\w+[" ]*[\t,;|][" ]*\?\w+/;

/** Formats that the readers would misread, each known by its opening. */
const UNSUPPORTED: [sign: RegExp, message: string][] = [
  [/^\s*(?:\[\s*)?\{\s*"@(?:context|graph|id)"/, "holds JSON-LD, which is not supported. Convert it to Turtle."],
  [
    /^\s*<(?:\?xml|!doctype|html|rdf:RDF|graphml|sparql)/i,
    "holds XML or HTML, which is not supported. Export the data as CSV, JSON or Turtle.",
  ],
  [/^\S+￨\w/, "holds flattened paths, whose names and relations cannot be told apart. Use the PathQuestion lines."],
];

function readLines(lines: string[], choice?: ColumnChoice): Reading {
  const isChosenHere = choice !== undefined && !Array.isArray(choice);
  try {
    const ownFormat = isChosenHere
      ? undefined
      : (readNeo4jTable(lines) ?? readNames(lines, choice) ?? readPathQuestion(lines));
    return ownFormat ?? linkedIfOfIris(readTable(lines, choice) ?? readSimpleQuestions(lines) ?? readHeaderless(lines));
  } catch (error) {
    if (error instanceof Unreadable) error.preview ??= guessPreview(lines);
    throw error;
  }
}

/** The content decides the format. Only for RDF, whose prefixes may be missing, is the name a hint. */
export async function chooseReading(text: string, name: string, choice?: ColumnChoice): Promise<Reading> {
  if (isBlank(text)) throw new Unreadable("is empty.");
  const opening = text.slice(0, OPENING_CHARACTERS);
  const unsupported = UNSUPPORTED.find(([sign]) => sign.test(opening));
  if (unsupported) throw new Unreadable(unsupported[1]);

  const solutions = SPARQL_HEADER.test(opening) && !isJson(text) && readSparqlTsv(splitLines(text), choice);
  if (solutions) return solutions;
  const hasRdfName = RDF_NAME.test(name) && /^\s*(?:[#<]|\w*:\w)/.test(opening);
  if (hasRdfName || TURTLE_DIRECTIVE.test(opening) || RDF_STATEMENT.test(opening)) {
    return (await import("./rdf.ts")).readRdf(text);
  }
  if (isJson(text)) {
    const json = jsonItems(text);
    const reading = readSparqlJson(json, choice) ?? readNeo4jJson(json) ?? linkedIfOfIris(readJson(json, choice));
    return { ...reading, size: json.size };
  }
  const lines = splitLines(text);
  const reading = readLines(lines, choice);
  return { ...reading, size: reading.names ? 0 : countFilled(lines) - (reading.headerless ? 0 : 1) };
}
