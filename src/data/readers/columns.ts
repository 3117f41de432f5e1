import { quoted } from "../checkRow.ts";
import type { DataFile, TableChoice } from "../dataset.ts";

/** The column of each field: "subject", "relation", "object_domain", "relation2", "question" and so on. */
export type Columns = Map<string, number>;

/** A list from the command line (see `chosenColumns`), or a choice made in the page. */
export type ColumnChoice = string[] | TableChoice;

export const NAME_THE_COLUMNS = "Head three columns subject, relation and object, or choose them (--columns).";

export const CORE_FIELDS = ["subject", "relation", "object"];

/** Each list runs from the surest name to the least sure. Where a table has two of them, the surer one wins. */
const SYNONYMS: Record<string, string[]> = {
  subject: "subject subj head headentity source sourcenode from entity1 node1 e1 entity s h start".split(" "),
  relation: "relation predicate relationship property rel pred attribute edge verb p r label type".split(" "),
  object: "object obj tail tailentity target targetnode answer to entity2 node2 e2 value o t end".split(" "),
  question: ["question", "questions", "questiontext"],
  answers: ["answers"],
};
const ATTRIBUTES: Record<string, string> = {
  label: "",
  name: "",
  id: "_id",
  description: "_description",
  desc: "_description",
  domain: "_domain",
  type: "_domain",
};
const ATTRIBUTE_HEADING = new RegExp(`^(.+?)(${Object.keys(ATTRIBUTES).join("|")})(\\d?)$`);

interface Meaning {
  field: string;
  /** Lower is surer. */
  doubt: number;
}

function plainMeaning(name: string): Meaning | undefined {
  for (const [field, names] of Object.entries(SYNONYMS)) {
    if (names.includes(name)) return { field, doubt: names.indexOf(name) };
    const [, stem, hop] = /^(.+?)([1-9])$/.exec(name) ?? [];
    if (!names.includes(stem) || (field === "subject" && hop !== "1") || !CORE_FIELDS.includes(field)) continue;
    if (hop === "1" && stem.length === 1) continue;
    return { field: hop === "1" ? field : field + hop, doubt: names.indexOf(stem) };
  }
}

export const plainHeading = (heading: string): string => heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

function meaningOf(heading: string): Meaning | undefined {
  const name = plainHeading(heading.slice(0, 100));
  const plain = plainMeaning(name);
  if (plain) return plain;
  const [, stem, attribute, hop] = ATTRIBUTE_HEADING.exec(name) ?? [];
  const owner = stem === undefined ? undefined : plainMeaning(stem + hop);
  if (!owner || owner.field === "question" || owner.field === "answers") return undefined;
  // "relation type" is the relation itself. "subject label" is surer than "subject", which then holds an id.
  if (owner.field.startsWith("relation") && attribute === "type") return { ...owner, doubt: owner.doubt + 0.5 };
  if (ATTRIBUTES[attribute] === "") return { ...owner, doubt: owner.doubt - 0.5 };
  return owner.field.startsWith("relation") && attribute !== "id"
    ? undefined
    : { ...owner, field: owner.field + ATTRIBUTES[attribute] };
}

/** What heads a column of row numbers. pandas writes "Unnamed: 0". */
const COUNTER = /^(?:|id|no|nr|index|row|unnamed0)$/;

/** Beside other candidates, "source" is where the fact was found, and "from" and "to" are dates. */
function meaningsOf(headings: string[]): (Meaning | undefined)[] {
  const meanings = headings.map(meaningOf);
  const plain = headings.map(plainHeading);
  const [source, from, to] = ["source", "from", "to"].map((name) => plain.indexOf(name));
  const holds = (field: string, at: number) => meanings[at]?.field === field && !["start", "end"].includes(plain[at]);
  const hasOther = (field: string, column: number) => plain.some((_, at) => at !== column && holds(field, at));
  const hasOtherSubject = (column: number) =>
    hasOther("subject", column) || (column > 0 && !meanings[0] && !COUNTER.test(plain[0]));

  if (plain.includes("target")) return meanings;
  const followsSubject = plain.some((_, at) => at < source && holds("subject", at));
  if (source >= 0 && (followsSubject || (from < 0 && to < 0 && hasOtherSubject(source)))) meanings[source] = undefined;
  if (from >= 0 && to < 0 && hasOtherSubject(from)) meanings[from] = undefined;
  if (from >= 0 && to >= 0 && hasOtherSubject(from) && hasOther("object", to)) {
    meanings[from] = meanings[to] = undefined;
  }
  const followsObject = plain.some((_, at) => at < to && holds("object", at));
  if (from < 0 && source < 0 && followsObject) meanings[to] = undefined;
  return meanings;
}

/** As in SPARQL results, `xLabel` names the column `x`, which then holds ids, and `xDescription` describes it. */
export function withCompanions(chosen: Columns, headings: string[]): Columns {
  const columns = new Map(chosen);
  const plain = headings.map(plainHeading);
  const offer = (field: string, column: number) => {
    if (column >= 0 && !columns.has(field) && ![...columns.values()].includes(column)) columns.set(field, column);
  };
  for (const [field, column] of chosen) {
    if (!/^(?:subject|relation|object)\d?$/.test(field)) continue;
    const variable = plain[column].replace(/(?<=.)label$/, "");
    const labelColumn = plain.indexOf(`${variable}label`);
    if (labelColumn >= 0 && ![...columns.values()].includes(labelColumn)) columns.set(field, labelColumn);
    offer(`${field}_id`, plain.indexOf(variable));
    if (!field.startsWith("relation")) offer(`${field}_description`, plain.indexOf(`${variable}description`));
  }
  return columns;
}

/** The fields that headings name, and a heading that stands twice, if one does. */
export function matchHeadings(headings: string[]): { columns: Columns; repeated?: string } {
  const meanings = meaningsOf(headings);
  const columns: Columns = new Map();
  meanings.forEach((meaning, column) => {
    const rival = meaning && meanings[columns.get(meaning.field) ?? -1];
    if (meaning && (!rival || meaning.doubt < rival.doubt)) columns.set(meaning.field, column);
  });
  const repeated = headings.find((_, column) => {
    const meaning = meanings[column];
    const chosen = meaning && columns.get(meaning.field)!;
    return chosen !== undefined && chosen !== column && meanings[chosen]!.doubt === meaning!.doubt;
  });
  return { columns: withCompanions(columns, headings), repeated };
}

/**
 * The columns that a user chose, by heading or by number from 1: subject, relation, object and question in that order,
 * or as `field=heading`. Two alone are the subject and the object. Undefined if the headings lack one of them.
 */
export function chosenColumns(choice: string[], headings: string[]): Columns | undefined {
  const columns: Columns = new Map();
  const isPair = choice.length === 2 && !choice.join().includes("=");
  const order = isPair ? ["subject", "object"] : [...CORE_FIELDS, "question"];
  for (const [position, item] of choice.entries()) {
    const [, field = order[position], wanted] = /^(?:(\w+)=)?(.*)$/s.exec(item.trim())!;
    const named = headings.findIndex(
      (heading) => heading.toLowerCase() === wanted.trim().replace(/^\?/, "").toLowerCase(),
    );
    const column = /^\d+$/.test(wanted) ? Number(wanted) - 1 : named;
    const meaning = field === undefined ? undefined : meaningOf(field);
    if (!meaning || column < 0 || column >= headings.length) return undefined;
    columns.set(meaning.field, column);
  }
  return columns;
}

/** With no column of its own, the relation is the object's heading: "country, capital" is a table of capitals. */
export const RELATION_IN_HEADING = -1;

/** The user's columns, and the known ones among the rest. */
export function withKnownColumns(
  chosen: Columns,
  headings: string[],
  known = matchHeadings(headings).columns,
): Columns {
  const taken = [...chosen.values()];
  const isOfChosen = (field: string) =>
    field.endsWith("_id") && chosen.has(field.slice(0, -3)) && !/id$/i.test(headings[known.get(field)!]);
  const others = [...known].filter(([field, column]) => !taken.includes(column) && !isOfChosen(field));
  const columns = withCompanions(new Map([...others, ...chosen]), headings);
  const isPair = chosen.has("subject") && chosen.has("object") && missingFields(columns).includes("relation");
  return isPair ? columns.set("relation", RELATION_IN_HEADING) : columns;
}

export function pageColumns({ fields, hasHeader }: TableChoice, headings: string[]): Columns {
  const columns: Columns = new Map(fields.flatMap((field, column) => (field ? [[field, column]] : [])));
  return hasHeader ? withKnownColumns(columns, headings, new Map()) : columns;
}

/** The columns of a JSON object's keys, or of a query's variables. */
export function keyColumns(keys: string[], choice?: ColumnChoice): Columns {
  if (choice && !Array.isArray(choice)) {
    const fields = keys.map((key) => choice.fields[choice.preview.rows[0].indexOf(key)] ?? "");
    return pageColumns({ ...choice, fields, hasHeader: true }, keys);
  }
  const chosen = choice && chosenColumns(choice, keys);
  return chosen ? withKnownColumns(chosen, keys) : matchHeadings(keys).columns;
}

/** A column of ids will do, since names may come from another file. */
export const missingFields = (columns: Columns): string[] =>
  CORE_FIELDS.filter((field) => !columns.has(field) && !columns.has(`${field}_id`));

/** What a table lacks, worded to follow the file's name. */
export function missingColumns(columns: Columns, headings: string[]): string | undefined {
  const missing = missingFields(columns).join(" or ");
  return missing ? `has no ${missing} column among ${listHeadings(headings)}. ${NAME_THE_COLUMNS}` : undefined;
}

export function listHeadings(headings: string[]): string {
  return headings.slice(0, 12).map(quoted).join(", ") + (headings.length > 12 ? ", …" : "");
}

export function describeColumns(columns: Columns, headings: string[]): DataFile["columns"] {
  const fields = new Map(Array.from(columns, ([field, column]) => [column, field]));
  return headings.map((heading, column) => ({ heading, field: fields.get(column) }));
}
