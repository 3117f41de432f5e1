const WORD = /[\p{L}\p{M}\p{N}]+/gu;
const FREEBASE_HOST = /^(?:https?:\/\/)?(?:www|rdf)\.freebase\.com\/(?:ns\/)?/i;
const URL_START = /^(?:[a-z][a-z\d+.-]*:\/\/|www\.)/i;
const PREFIX = /^[a-z][\w-]*:(?=\S+$)/i;
const DOTTED_PATH = /^\w{2,}(?:\.\w{2,}){2,}$/;
// A slash with spaces around it, as in "city / town", is prose and not a hierarchy.
const LEVEL_BREAK = /(?<!\s)\/|__/;
const CAMEL_BREAK = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/gu;

/** The lower-cased words of a label, description or domain. */
export function words(text: string): string[] {
  return text.normalize().toLowerCase().match(WORD) ?? [];
}

/** A relation's own name: no angle brackets, URL or prefix. A Freebase URL keeps its path, which is the hierarchy. */
export function withoutNamespace(relation: string): string {
  const name = relation.trim().replace(/^<(.*)>$/, "$1");
  if (FREEBASE_HOST.test(name)) return name.replace(FREEBASE_HOST, "");
  if (URL_START.test(name)) return name.split(/[/#]/).findLast(Boolean) ?? name;
  return name.replace(PREFIX, "");
}

/** The words of each level of a relation, root first. There is at least one level, and no level is empty. */
export function levels(relation: string): string[][] {
  const name = withoutNamespace(relation);
  const found = name
    .split(DOTTED_PATH.test(name) ? "." : LEVEL_BREAK)
    .map((level) => words(level.replace(CAMEL_BREAK, " ")))
    .filter((level) => level.length > 0);
  // A relation such as "=" has no letters, and stands for itself.
  return found.length > 0 ? found : [[relation.replace(/[\s_]/g, "").toLowerCase() || "-"]];
}

/** Graph tools write a relation's inverse as `^parent`, `~parent`, `_parent` or `!parent`. */
const INVERSE_MARK = /^\s*(?:[~^!]|_(?!_))/;

/** The same for every spelling of a relation, such as `birthPlace`, `birth_place` and `dbo:birthPlace`. */
export const relationKey = (relation: string): string =>
  (INVERSE_MARK.test(relation) ? "^" : "") + levels(relation).join("/");
