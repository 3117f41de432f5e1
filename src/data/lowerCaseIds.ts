import { propertyId, publicId } from "./ids.ts";
import type { Names } from "./names.ts";
import type { Entity, Row } from "./row.ts";

const ITEM = /^q\d+$/;
const PROPERTY = /^[pr]\d+$/;

const nameOrId = ({ label, id }: Entity): string => (id ? (label ? "" : id) : label).trim();
const mayBeItem = (entity: Entity) => ITEM.test(nameOrId(entity));
const mayBeProperty = (relation: string) => PROPERTY.test(relation);

/**
 * The row with "q42" and "p31" as Wikidata writes them. Alone, each may be a name, such as the protein p53. So it
 * counts as an id only beside another one, or if a names file lists it with a capital.
 */
export function withCapitalIds(row: Row, names?: Names): Row {
  if (!row.entities.some(mayBeItem) && !row.relations.some(mayBeProperty)) return row;
  const isItem = (text: string) => ITEM.test(text) && !names?.has(text);
  const isProperty = (text: string) => PROPERTY.test(text) && !names?.has(text);

  const items = row.entities.map(nameOrId).filter((text) => isItem(text) || publicId(text));
  const hasProperty = row.relations.some((relation) => isProperty(relation) || propertyId(relation));
  const isAllItems = items.length === row.entities.length && items.every((text) => text.length > 2);
  const areIds = isAllItems || (items.length > 0 && hasProperty);
  const isId = (text: string) => areIds || names?.get(text.toUpperCase())?.listed;
  return {
    ...row,
    entities: row.entities.map((entity) => {
      const text = nameOrId(entity);
      return isItem(text) && isId(text) ? { ...entity, [entity.id ? "id" : "label"]: text.toUpperCase() } : entity;
    }),
    relations: row.relations.map((text) => (isProperty(text) && isId(text) ? text.toUpperCase() : text)),
  };
}
