/** What RDF and SPARQL results share: some statements describe things, some the vocabulary, and the rest are facts. */
import { idKey, isWebIri } from "../ids.ts";
import { addName, type Names } from "../names.ts";
import type { Entity, Row } from "../row.ts";
import { areTerms, termOf } from "./rdfTerms.ts";
import { peek, type Entry, type Reading } from "./reading.ts";

const withoutScheme = (iri: string) => iri.replace(/^https?:\/\//, "");

/** Each from the most to the least preferred. */
const LABELS = [
  "www.w3.org/2000/01/rdf-schema#label",
  "www.w3.org/2004/02/skos/core#prefLabel",
  "schema.org/name",
  "xmlns.com/foaf/0.1/name",
];
const DESCRIPTIONS = ["schema.org/description", "www.w3.org/2000/01/rdf-schema#comment"];
const TYPES = ["www.w3.org/1999/02/22-rdf-syntax-ns#type", "P31"];
const VOCABULARY =
  /^https?:\/\/(?:www\.w3\.org\/(?:1999\/02\/22-rdf-syntax-ns|2000\/01\/rdf-schema|2002\/07\/owl)#|wikiba\.se\/|www\.w3\.org\/2004\/02\/skos\/core#(?:altLabel|hiddenLabel|inScheme))/;
const VOCABULARY_TYPE = /#(?:Class|Ontology|\w*Property)$/;

const OF_VOCABULARY = "it is a statement about the ontology";
export const OF_BLANK_NODE = "it has a blank node";

/** An entry whose things have an id, and whose literals have none. `language` is that of a literal object. */
export interface Statement extends Entry {
  language?: string;
}

export const thing = (iri: string): Entity => ({ label: "", id: iri });

function languageDoubt(language = ""): number {
  const tag = language.toLowerCase();
  return tag === "en" ? 0 : tag.startsWith("en-") ? 1 : tag === "" || tag === "mul" ? 2 : 3;
}

/** Takes what a statement says of its subject's name or type. False if it says nothing of them. */
function describe(names: Names, { entities: [subject, object], relations }: Row, language?: string): boolean {
  const predicate = withoutScheme(idKey(relations[0]));
  const key = idKey(subject.id!);
  if (TYPES.includes(predicate)) {
    addName(names, key, { domainId: object.id && idKey(object.id), domain: object.label || undefined });
    return true;
  }
  const field = LABELS.includes(predicate) ? "label" : DESCRIPTIONS.includes(predicate) ? "description" : undefined;
  if (!field) return false;
  const doubt = 10 * languageDoubt(language) + Math.max(LABELS.indexOf(predicate), DESCRIPTIONS.indexOf(predicate));
  addName(names, key, { [field]: object.label.trim(), doubts: { [field]: doubt } });
  return true;
}

export function linkedReading(statements: Iterable<Statement>): Pick<Reading, "entries" | "names" | "linked"> {
  const names: Names = new Map();
  const entries: Entry[] = [];
  const vocabulary = new Set<string | undefined>();
  for (const { line, row, language } of statements) {
    if (typeof row === "string" || row.question || row.relations.length !== 1 || !row.entities[0]?.id) {
      entries.push({ line, row });
      continue;
    }
    const [subject, object] = row.entities;
    const isVocabularyType = VOCABULARY.test(object.id ?? "") && row.relations[0].endsWith("#type");
    if (isVocabularyType && VOCABULARY_TYPE.test(object.id!)) vocabulary.add(subject.id);
    if (row.entities.some(({ id }) => id?.startsWith("_:"))) entries.push({ line, row: OF_BLANK_NODE });
    else if (isVocabularyType) entries.push({ line, row: OF_VOCABULARY });
    else if (!describe(names, row, language)) {
      entries.push({ line, row: VOCABULARY.test(row.relations[0]) ? OF_VOCABULARY : row });
    }
  }
  for (const entry of entries) {
    if (typeof entry.row !== "string" && vocabulary.has(entry.row.entities[0]?.id)) entry.row = OF_VOCABULARY;
  }
  return { entries, names, linked: true };
}

const unbracketed = (text: string) => text.replace(/^<(\S*)>$/, "$1");

/** A table's row as a statement. `isThing` tells an IRI or a blank node from a literal. */
export function asStatement(row: Row, isThing: (cell: string) => boolean): Row {
  const convert = (entity: Entity): Entity => {
    if (isThing(entity.label)) return { ...entity, ...thing(unbracketed(entity.id || entity.label)) };
    if (entity.id && isThing(entity.id)) return { ...entity, id: unbracketed(entity.id) };
    // Beside an empty or repeated label, this is a literal in the column that otherwise holds ids.
    return entity.id && [entity.id, ""].includes(entity.label)
      ? { ...entity, label: entity.id, id: undefined }
      : entity;
  };
  return { ...row, entities: row.entities.map(convert), relations: row.relations.map(unbracketed) };
}

/** The entries with each literal's text in the place of its term. */
function* withoutTerms(entries: Iterable<Entry>, isOfTerms: (row: Row) => boolean): Generator<Statement> {
  const text = (cell?: string) => cell && termOf(cell).text;
  for (const { line, row } of entries) {
    if (typeof row === "string" || !isOfTerms(row)) {
      yield { line, row };
      continue;
    }
    const entities = row.entities.map(({ label, description, domain, id }) => ({
      label: termOf(label).text,
      description: text(description),
      domain: text(domain),
      id: text(id),
    }));
    const { id, label = "" } = row.entities.at(-1) ?? {};
    const relations = row.relations.map((relation) => termOf(relation).text);
    yield {
      line,
      row: { ...row, entities, relations, question: text(row.question) },
      language: termOf(id || label).language,
    };
  }
}

const holdsTerms = ({ entities, relations }: Row) => areTerms([...entities.map(({ label }) => label), ...relations]);

function* statementsOf(entries: Iterable<Statement>): Generator<Statement> {
  const isThing = (cell: string) => isWebIri(cell) || /^_:\w+$/.test(cell);
  for (const entry of entries)
    yield typeof entry.row === "string" ? entry : { ...entry, row: asStatement(entry.row, isThing) };
}

/** As in `s` beside `sLabel`. A column that is headed as an id belongs to rows that have been named before. */
const hasLabelColumn = ({ columns = [] }: Reading) =>
  columns.some(({ heading, field }) => field === "subject_id" && !/id$/i.test(heading));

/** A table whose subjects are IRIs is the result of a SPARQL query, saved as CSV or flat JSON. */
export function linkedIfOfIris(reading: Reading): Reading {
  const [first, entries] = peek(reading.entries, ({ row }) => typeof row !== "string");
  const row = first?.row as Row | undefined;
  const [subject] = row?.entities ?? [];
  const hasIris = subject && (isWebIri(subject.label) || (isWebIri(subject.id ?? "") && hasLabelColumn(reading)));
  // Angle brackets come from TSV, whose literals have their language or type after them.
  const isTsv = row && (holdsTerms(row) || (hasIris && (subject.id || subject.label).startsWith("<")));
  if (!hasIris) return { ...reading, entries: isTsv ? withoutTerms(entries, () => true) : entries };
  const statements = statementsOf(withoutTerms(entries, isTsv ? () => true : holdsTerms));
  return { ...reading, format: "SPARQL results", headerless: false, ...linkedReading(statements) };
}
