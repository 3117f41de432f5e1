/** The parts of Wikidata's entity JSON that are used. */

interface Snak {
  datatype?: string;
  /** Absent for "some value" and "no value". */
  datavalue?: { type: string; value: unknown };
}

interface Claim {
  rank?: string;
  mainsnak: Snak;
}

export interface EntityJson {
  /** After a redirect, this is not the id that was asked for. */
  id?: string;
  labels?: { en?: { value: string } };
  descriptions?: { en?: { value: string } };
  claims?: Record<string, Claim[]>;
}

/** A claim's value: an item, or a literal with the item that is its unit. */
export type Value = { id: string } | { text: string; unit?: string };

/** Codes in other databases, files and addresses make no answers. */
const ANSWER_TYPES = [undefined, "wikibase-item", "time", "quantity", "monolingualtext"];

function dateText({ time, precision }: { time: string; precision: number }): string | undefined {
  const [, sign, year, month, day] = /^([+-])0*(\d+)-(\d\d)-(\d\d)/.exec(time) ?? [];
  if (!year || precision < 9) return undefined;
  if (sign === "-") return `${year} BC`;
  return precision === 9 ? year : [year.padStart(4, "0"), month, day].slice(0, precision - 8).join("-");
}

function valueOf({ datatype, datavalue }: Snak): Value | undefined {
  if (!datavalue || !ANSWER_TYPES.includes(datatype)) return undefined;
  const value = datavalue.value as Record<string, string> & { time: string; precision: number };
  if (datavalue.type === "wikibase-entityid") return { id: value.id };
  if (datavalue.type === "quantity")
    return { text: value.amount.replace(/^\+/, ""), unit: /Q\d+$/.exec(value.unit)?.[0] };
  const text = datavalue.type === "time" ? dateText(value) : value.language === "en" ? value.text : undefined;
  return text ? { text } : undefined;
}

/** Returns the values of the preferred-rank statements of `property` if it has any, else of the normal-rank ones. */
export function valuesOf({ claims }: EntityJson, property: string): Value[] {
  const { preferred, normal = [] } = Object.groupBy(claims?.[property] ?? [], ({ rank = "normal" }) => rank);
  return (preferred ?? normal).flatMap(({ mainsnak }) => valueOf(mainsnak) ?? []);
}
