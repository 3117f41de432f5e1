/** What ids stand for, and how that is put into rows. Names come from files, from RDF's labels and from Wikidata. */
import { withoutNamespace } from "../text/words.ts";
import { bareIdReason, quoted, type RowOrReason } from "./checkRow.ts";
import { forwardProperty, idKey, isIdIn, isWebIri, nameInIri, propertyId, publicId } from "./ids.ts";
import { withCapitalIds } from "./lowerCaseIds.ts";
import { propertyLabel } from "./properties.ts";
import { UNKNOWN_LABEL, type Entity, type Row } from "./row.ts";

const FIELDS = ["label", "description", "domain", "domainId"] as const;

export interface Name extends Partial<Record<(typeof FIELDS)[number], string>> {
  /** Of two labels or descriptions, the one with less doubt is kept. */
  doubts?: { label?: number; description?: number };
  /** True for the entries of a names file, whose ids other files write in the place of labels. */
  listed?: boolean;
}

/** By `idKey`. An entry with no label says that the id is known to have none. */
export type Names = Map<string, Name>;

export function addName(names: Names, key: string, name: Name): void {
  const known = names.get(key);
  if (!known) return void names.set(key, { ...name });
  for (const field of ["label", "description"] as const) {
    const doubt = name.doubts?.[field] ?? 0;
    if (!name[field] || (known[field] && doubt >= (known.doubts?.[field] ?? 0))) continue;
    known[field] = name[field];
    known.doubts = { ...known.doubts, [field]: doubt };
  }
  for (const field of FIELDS) known[field] ||= name[field];
  known.listed ||= name.listed;
}

/** `linked` is true for RDF and the like, where a thing has an id, a literal has none, and an IRI may hold a name. */
export interface Naming {
  names: Names;
  linked?: boolean;
}

/** The id of an entity that comes without a name. */
function reference({ label, id }: Entity, row: Row, { names, linked }: Naming): string | undefined {
  if (id) {
    const isUnlabelled = !label || (publicId(label) !== undefined && publicId(label) === publicId(id));
    return isUnlabelled ? idKey(id) : undefined;
  }
  if (linked) return undefined;
  const key = idKey(label.trim());
  return names.get(key)?.listed || isIdIn(row, label.trim()) ? key : undefined;
}

function domainOf({ domain, domainId }: Name, names: Names): string | undefined {
  return domain || (domainId && (names.get(domainId)?.label ?? nameInIri(domainId)));
}

/** The entity, with the description and the domain that it lacks. What it has is never replaced. */
export function withKnowledge(entity: Entity, name: Name | undefined, names: Names): Entity {
  if (!name) return entity;
  const description = entity.description || name.description;
  const domain = entity.domain || domainOf(name, names);
  return { ...entity, ...(description && { description }), ...(domain && { domain }) };
}

function relationName(relation: string, { names, linked }: Naming): string | undefined {
  const property = propertyId(relation);
  if (property && (!linked || idKey(relation) === property)) return propertyLabel(property, names) ?? relation;
  const name = names.get(idKey(relation));
  if (name?.label && (linked || name.listed)) return name.label;
  if (!linked || !/^<?[a-z][\w+.-]*:\S+$|^#?[^\s/]+$/i.test(relation)) return relation;
  return relation.includes("freebase.com/") ? withoutNamespace(relation) : nameInIri(idKey(relation));
}

function noNameReason(key: string, names: Names): string {
  if (publicId(key) && !names.has(key)) return bareIdReason(key);
  return `${quoted(key)} is an id, and no name is known for it`;
}

/** The row with names for its ids. An example keeps an answer that has no name, as an unknown one. */
export function nameRow(row: Row, naming: Naming): RowOrReason {
  const { names, linked } = naming;
  const entities: Entity[] = [];
  for (const [position, entity] of row.entities.entries()) {
    const key = reference(entity, row, naming);
    const name = names.get(key ?? idKey(entity.id ?? ""));
    let named = entity;
    if (key !== undefined) {
      const mayBeUnknown = row.question && position === row.relations.length;
      const label = name?.label || (linked || isWebIri(key) ? nameInIri(key) : undefined);
      if (!label && !mayBeUnknown) return noNameReason(key, names);
      named = { ...entity, label: label ?? UNKNOWN_LABEL, id: key };
    }
    entities.push(withKnowledge(named, name, names));
  }
  const relations = row.relations.map((relation) => relationName(relation, naming));
  const unnamed = relations.indexOf(undefined);
  if (unnamed >= 0) return noNameReason(idKey(row.relations[unnamed]), names);
  return { ...row, entities, relations: relations as string[] };
}

/** The row's Wikidata and Freebase ids that have no name yet, with those of its entities' types. */
export function unnamedIds(read: Row, naming: Naming): string[] {
  const { names } = naming;
  const row = withCapitalIds(read, names);
  const items = row.entities
    .flatMap((entity) => [reference(entity, row, naming), names.get(idKey(entity.id ?? ""))?.domainId])
    .filter((key): key is string => key !== undefined && publicId(key) === key && !names.get(key)?.label);
  const properties = row.relations.flatMap((relation) => propertyId(relation) ?? []);
  return [...items, ...properties.filter((id) => !propertyLabel(id, names)).map(forwardProperty)];
}
