import { isIdIn, isWebIri, propertyId, publicId } from "./ids.ts";
import { LIMITS, TOO_LONG } from "./limits.ts";
import { propertyLabel } from "./properties.ts";
import { UNKNOWN_LABEL, type Entity, type Row } from "./row.ts";

/** A row, or the reason why there is none. Bad rows can be many, so they are values and not exceptions. */
export type RowOrReason = Row | string;

const ODD_SPACES = /\s*[\t\n\r\u00a0]\s*/g;
const NOT_A_NAME = /^[\d\s.,:%/-]+$/;
const SHEET_ERROR = /^(?:#(?:N\/A|REF!|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!)|\\N)$/;
/** Any of these could be a name, but none is a question. */
const NO_QUESTION = /^(?:N\/?A|null|none|nan|-+)$/i;
const ASK_WIKIDATA = "Give a names file with it, or look it up on Wikidata";

/** A short quotation of the user's text, for a message. */
export function quoted(text: string): string {
  return `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;
}

function tidy(text: string): string {
  const trimmed = text.trim();
  return trimmed.length > LIMITS.characters || !/[\t\n\r\u00a0]/.test(trimmed)
    ? trimmed
    : trimmed.replace(ODD_SPACES, " ");
}

const isSheetError = (text: string) => (text[0] === "#" || text[0] === "\\") && SHEET_ERROR.test(text);

/** A failed look-up in a sheet is an empty cell. As an id, it would make one entity of many. */
function tidyOptional(text: string): string {
  const tidied = tidy(text);
  return isSheetError(tidied) ? "" : tidied;
}

function tidyEntity({ label, description, domain, id }: Entity): Entity {
  label = tidy(label);
  description &&= tidyOptional(description);
  domain &&= tidyOptional(domain);
  id &&= tidyOptional(id);
  // A field that is added later takes a second allocation, so the usual shapes are written out.
  if (id && domain) return description ? { label, description, domain, id } : { label, domain, id };
  if (id && !description) return { label, id };
  const entity: Entity = { label };
  if (description) entity.description = description;
  if (domain) entity.domain = domain;
  if (id) entity.id = id;
  return entity;
}

const tooLong = (text?: string) => text !== undefined && text.length > LIMITS.characters;

const entityTooLong = ({ label, description, domain }: Entity) =>
  tooLong(label) || tooLong(description) || tooLong(domain);

function shapeProblem({ entities, relations, question }: Row): string | undefined {
  if (relations.length === 0) return "there is no relation";
  if (relations.length > LIMITS.relations) {
    return `the path has ${relations.length} relations, and the limit is ${LIMITS.relations}`;
  }
  if (entities.length !== relations.length + 1) {
    return `there must be one more entity than relations, but there are ${entities.length} and ${relations.length}`;
  }
  if (entities[0].label === "" || entities[0].label === UNKNOWN_LABEL) return "the subject is missing";
  if (relations.includes("")) return "a relation is missing";
  if (entities.some(({ label }) => label === ""))
    return `an object is missing (write ${UNKNOWN_LABEL} if it is unknown)`;

  const error = entities.find(({ label }) => isSheetError(label))?.label ?? relations.find(isSheetError);
  if (error) return `a cell holds ${quoted(error)} in place of a value`;
  if (tooLong(question) || relations.some(tooLong) || entities.some(entityTooLong)) {
    return TOO_LONG;
  }
}

export const bareIdReason = (id: string): string =>
  `${quoted(id)} is an id and not a name. ${ASK_WIKIDATA} (--wikidata)`;

/** Whether a look-up on Wikidata may mend what a message is about. */
export const isBareIdReason = (reason: string): boolean => reason.includes(ASK_WIKIDATA);

function namingProblem(row: Row): string | undefined {
  // A label beside an id has been given as a name, whatever it looks like.
  const bare = row.entities.find(({ label, id }) => !id && isIdIn(row, label));
  if (bare) return bareIdReason(publicId(bare.label)!);
  if (isWebIri(row.entities[0].label)) return `${quoted(row.entities[0].label)} is an address and not a name`;
}

/** Puts each Wikidata property's label in its place. Gives the reason if a relation has no name. */
function nameRelations(relations: string[]): string | undefined {
  for (let hop = 0; hop < relations.length; hop++) {
    const relation = relations[hop];
    if (NOT_A_NAME.test(relation) || publicId(relation)?.startsWith("m.")) {
      return `${quoted(relation)} is not the name of a relation`;
    }
    const property = propertyId(relation);
    if (!property) continue;
    const label = propertyLabel(property);
    if (!label) return bareIdReason(property);
    relations[hop] = label;
  }
}

/** What every reader's rows go through: trims the texts, names Wikidata properties, and applies the limits. */
export function checkRow(read: RowOrReason): RowOrReason {
  if (typeof read === "string") return read;
  const [entities, relations] = [read.entities.map(tidyEntity), read.relations.map(tidy)];
  const question = read.question && tidyOptional(read.question);
  const row: Row =
    question && !NO_QUESTION.test(question) ? { entities, relations, question } : { entities, relations };
  const answers = read.answers?.map(tidyOptional).filter(Boolean);
  if (answers?.length) row.answers = answers;

  return shapeProblem(row) ?? namingProblem(row) ?? nameRelations(row.relations) ?? row;
}
