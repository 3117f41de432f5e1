/** Signs that a table with no header is not in the order subject, relation, object. */
import { INTERROGATIVES } from "../../text/goldTypes.ts";
import { levels, words } from "../../text/words.ts";
import { quoted } from "../checkRow.ts";
import type { TablePreview } from "../dataset.ts";
import { propertyId } from "../ids.ts";
import { COMMON_RELATIONS } from "../properties.ts";
import { CORE_FIELDS } from "./columns.ts";
import { Unreadable } from "./reading.ts";

const PHRASE = /^(?:is|has|was|are|have) .|. (?:of|by|in|at|to|on|for|from|with|as|after)$/;
const FREEBASE_PATH = /^(?:\S*freebase\.com)?\/?[a-z_]{2,}(?:\/[a-z_.]+){2,}$|^__[a-z]\w+__\w+$/;
const VOCABULARY_IRI = /\/(?:ontology|property|prop)\/|^(?:rdfs?|dbo|dbp|foaf|schema|skos):\w/;
const IDENTIFIER = /^(?:[a-z]{2,}(?:[A-Z][a-z]+)+|[A-Z]+(?:_[A-Z]+)+)$/;
const FEWEST_ROWS = 3;
const FEWEST_UNLIKE = 8;
/** One strong sign, or two weak ones. */
const PLAIN = 2;

interface Doubt {
  cause: string;
  /** The likeliest columns of the subject, the relation and the object. */
  order?: number[];
}

const share = <T>(items: T[], holds: (item: T) => unknown) => items.filter(holds).length / items.length;
const isMost = <T>(items: T[], holds: (item: T) => unknown) => share(items, holds) > 0.7;
const distinct = (cells: string[]) => new Set(cells).size;
const isLowerCase = (cell: string) => /^\p{Ll}/u.test(cell);
const isCapitalised = (cell: string) => /^[\p{Lu}\d]/u.test(cell);
const spelled = (cell: string) => levels(cell).at(-1)!.join(" ");

/** "Carry On" is a song, and "carry on" is not. */
const isSurelyRelation = (cell: string) =>
  propertyId(cell) ||
  FREEBASE_PATH.test(cell) ||
  VOCABULARY_IRI.test(cell) ||
  (isLowerCase(cell) && PHRASE.test(spelled(cell)));

const mayBeRelation = (cell: string) =>
  isSurelyRelation(cell) || IDENTIFIER.test(cell) || PHRASE.test(spelled(cell)) || COMMON_RELATIONS.has(spelled(cell));

/** How much speaks for `candidate`, and not `middle`, as the column of relations. */
function signsOfRelation(candidate: string[], middle: string[], other: string[], isLast: boolean): number {
  const sure = share(candidate, isSurelyRelation);
  if (share(middle, mayBeRelation) > (sure > 0.7 ? 0.5 : 0.2)) return 0;
  if (isMost(candidate, (cell) => !/\p{L}/u.test(cell))) return 0;
  const repeats = Math.min(distinct(middle), distinct(other)) / distinct(candidate);
  const entities = new Set(other);
  const signs = [
    sure > 0.5,
    share(candidate, mayBeRelation) >= 0.4,
    isMost(candidate, mayBeRelation) && distinct(middle) >= FEWEST_ROWS && !middle.some(mayBeRelation),
    isMost(candidate, isLowerCase) && isMost(middle, isCapitalised) && isMost(other, isCapitalised),
    repeats >= 2,
    // A first column that repeats may be the few subjects of a fact sheet.
    repeats >= 4 && isLast && distinct(candidate) > 1,
    share([...new Set(middle)], (cell) => entities.has(cell)) >= 0.2,
  ];
  return signs.filter(Boolean).length;
}

function doubtAbout(rows: string[][]): Doubt | undefined {
  const [first, middle, last] = [0, 1, 2].map((column) => rows.map((cells) => cells[column]));
  const [inFirst, inLast] = [signsOfRelation(first, middle, last, false), signsOfRelation(last, middle, first, true)];
  const isCounted = rows.every((cells, i) => cells.length > 3 && cells[0] === String(Number(first[0]) + i));
  if (isCounted && rows.length > 1 && Number(first[0]) <= 1)
    return { cause: "numbers its rows in the first column", order: [1, 2, 3] };
  if (Math.max(inFirst, inLast) >= PLAIN) {
    return inLast >= inFirst
      ? { cause: `seems to have its relations, such as ${quoted(last[0])}, in the third column`, order: [0, 2, 1] }
      : { cause: `seems to have its relations, such as ${quoted(first[0])}, in the first column`, order: [1, 0, 2] };
  }
  const isQuestion = (cell: string) => cell.endsWith("?") && INTERROGATIVES.includes(words(cell)[0]);
  const questions = [first, middle, last].find((cells) => distinct(cells) > 1 && isMost(cells, isQuestion));
  if (questions) return { cause: `has questions, such as ${quoted(questions[0])}, where a name or a relation belongs` };

  const isWide = [first, middle].every((cells) => distinct(cells) === rows.length) && rows.length >= FEWEST_UNLIKE;
  if (
    isWide &&
    middle.every(isCapitalised) &&
    !middle.slice(1).some(mayBeRelation) &&
    !middle.some((cell) => /\d/.test(cell))
  ) {
    return { cause: `has names, such as ${quoted(middle[1])}, where the relations belong` };
  }

  const asked = rows.filter((cells) => cells[3]);
  const names = (cells: string[], column: number) =>
    words(cells[3])
      .join(" ")
      .includes(words(cells[column]).join(" ") || "?");
  if (asked.length >= FEWEST_ROWS && isMost(asked, (cells) => names(cells, 2) && !names(cells, 0))) {
    return { cause: "has questions that ask about the third column, and not the first", order: [2, 1, 0] };
  }
}

/** Throws Unreadable if the first rows plainly have another order. Only the user knows which entity is the subject. */
export function checkOrder(rows: string[][], preview?: TablePreview, { margin = 0, hasQuestions = false } = {}): void {
  const doubt = rows.length > 0 && doubtAbout(rows);
  if (!doubt) return;
  const columnsOf = (order: number[]) => [...order, ...(hasQuestions ? [3] : [])].map((column) => column + margin);
  const listed = (order: number[]) => String(columnsOf(order).map((column) => column + 1));
  const likeliest = columnsOf(doubt.order ?? []);
  const fields = preview?.rows[0].map((_, column) => [...CORE_FIELDS, "question"][likeliest.indexOf(column)] ?? "");
  const option = `--columns ${doubt.order ? `${listed(doubt.order)}, or ` : ""}${listed([0, 1, 2])} to read it as it stands`;
  throw new Unreadable(
    `has no known headings, and ${doubt.cause}. Choose the columns of the subject, the relation and the object (${option}).`,
    preview && doubt.order ? { ...preview, fields } : preview,
  );
}
