/** Wikidata and Freebase ids, and IRIs, in the forms in which files write them. */
import { withoutNamespace } from "../text/words.ts";
import type { Row } from "./row.ts";

const ITEM = /^(?:wd:|<?(?:https?:\/\/)?(?:www\.)?wikidata\.org\/(?:entity|wiki)\/)?(Q\d+|(?<=.)q\d+)>?$/;
const MACHINE = /^(?:fb:|ns:|<?(?:https?:\/\/)?(?:www|rdf)\.freebase\.com(?:\/ns)?)?\/?m[./](0[\da-z_]+)>?$/;
/** Most names fail on their first character, which is quicker to see than with the patterns above. */
const ID_START = "Qwhrfnm</";
const PROPERTY = /^[PR]\d+$/;
const ENDS_IN_PROPERTY = /[PRp]\d+>?$/;
const OF_WIKIDATA = /^wdt?:|wikidata\.org\//;
const SHORT_ITEM = /^Q\d+$/;
const LONG_ITEM = /^Q\d{2,}$/;
const WEB_IRI = /^<?https?:\/\/\S+$/;
const OPAQUE = /^(?:\d+|[QP]\d+|(?:[A-Z]+|id)[_:.-]?\d{5,}|[\da-fA-F]{8}(?:-?[\da-fA-F]{4}){3}[\da-fA-F-]*)$/;
// These sites name every thing by its title, which may be a number: dbpedia.org/resource/1984.
const TITLE_SITE = /^https?:\/\/[^/]*(?:dbpedia|wikipedia)\.org\//;

/** "Q42" or "m.0282x", from any of their spellings. */
export function publicId(text: string): string | undefined {
  if (!ID_START.includes(text[0])) return undefined;
  const machine = MACHINE.exec(text);
  return machine ? `m.${machine[1]}` : ITEM.exec(text)?.[1].toUpperCase();
}

/** "P19", or "R19" for the same property read backwards. */
export function propertyId(relation: string): string | undefined {
  if (!ENDS_IN_PROPERTY.test(relation)) return undefined;
  const name = withoutNamespace(relation).replace(/^Property:/, "");
  const id = OF_WIKIDATA.test(relation) ? name.toUpperCase() : name;
  return PROPERTY.test(id) ? id : undefined;
}

export const forwardProperty = (id: string): string => id.replace("R", "P");

export const isWebIri = (text: string): boolean => WEB_IRI.test(text);

/** The one spelling under which an id's name is kept. */
export function idKey(id: string): string {
  return publicId(id) ?? ((OF_WIKIDATA.test(id) && propertyId(id)) || id.replace(/^<(.*)>$/, "$1"));
}

/** Whether a label of the row is really an id. "Q7" may be a car, so it counts only among other ids. */
export function isIdIn({ entities, relations }: Row, label: string): boolean {
  if (!publicId(label)) return false;
  return (
    !SHORT_ITEM.test(label) ||
    relations.some(propertyId) ||
    // Wikidata's query service gives the id as the label of an item that has none.
    (label.length > 5 && entities.some(({ id = "" }) => publicId(id)?.startsWith("Q"))) ||
    entities.every((other) => LONG_ITEM.test(other.label))
  );
}

function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** An IRI's last part, decoded. Undefined if that is an opaque id. */
export function nameInIri(iri: string): string | undefined {
  if (publicId(iri)) return undefined;
  if (/^https?:\/\/[^/#]*\/?$/.test(iri)) return iri;
  const part = decoded(iri.split(iri.includes("/") ? /[/#]/ : /[:#]/).findLast(Boolean) ?? "");
  if (OPAQUE.test(part) && !TITLE_SITE.test(iri)) return undefined;
  return iri.startsWith("mailto:") ? part : part.replace(/_+/g, " ").trim() || undefined;
}
