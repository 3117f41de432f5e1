/** RDF terms in a table's cells, as SPARQL's TSV writes them and as a spreadsheet saves them again. */

/** An IRI is in angle brackets, and a literal is bare text. */
export interface Term {
  text: string;
  language?: string;
}

const SUFFIX = String.raw`(?:@([a-z]{2,3}(?:-[a-zA-Z\d]+)*)|\^\^(?:<[^\s<>]+>|\w*:\w+))$`;
const LITERAL = /^"(.*)"(?:@([a-zA-Z]+(?:-[a-zA-Z\d]+)*)|\^\^\S+)?$/;
// A spreadsheet drops both of a literal's quotes, or only the first.
const UNQUOTED_LITERAL = new RegExp(`^([^"].*?)"?${SUFFIX}`);
// It puts quotes of its own around a cell that holds a quote or a comma.
const QUOTED_AGAIN = /^"((?:[^"\\]|\\[^"])*""(?:[^"]|"")*)"$/;
const QUOTED_FOR_COMMA = new RegExp(`^"([^"]*[,;][^"]*${SUFFIX.slice(0, -1)})"$`);

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text.replace(/\\./g, (escape) => (escape === "\\'" ? "'" : escape))}"`);
  } catch {
    return text;
  }
}

export function termOf(cell: string): Term {
  const [, text, language] = LITERAL.exec(cell) ?? UNQUOTED_LITERAL.exec(cell) ?? [];
  return text === undefined ? { text: cell } : { text: unescaped(text), language };
}

/** Whether some cells can only be terms. "ann@hr" and "bo@hr" may be names, but no relation is named so. */
export function areTerms(cells: string[]): boolean {
  const tags = cells.map((cell) => /@([a-z]{2})(?:-[A-Za-z]+)?$/.exec(cell)?.[1]);
  return (
    tags.every(Boolean) ||
    tags.filter((tag) => tag === "en").length > 1 ||
    cells.some((cell) => /^".*"@[a-z]{2,3}(?:-\w+)*$|\^\^(?:<http\S+>|xsd:\w+)$/.test(cell))
  );
}

/** A cell between tabs, without the quotes that a spreadsheet has added. */
export function withoutSheetQuotes(cell: string): string {
  return (QUOTED_AGAIN.exec(cell) ?? QUOTED_FOR_COMMA.exec(cell))?.[1].replaceAll('""', '"') ?? cell;
}
