/** How text is kept from running in a spreadsheet, and how it is read back. Each pair of functions is exact. */

// A spreadsheet runs a cell that starts like this. A plain number such as -5 is safe, and stays as it is.
// Text that already looks escaped is escaped again, so that reading can tell the two apart.
const FORMULA = /^'*(?![+-]\d+(?:\.\d+)?$)[=+\-@\t\r]/;

export const escapeCell = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export function unescapeCell(cell: string): string {
  // Other programs write ="007" to keep a spreadsheet from dropping the zeros.
  if (cell[0] === "=") return cell.replace(/^="([^"]*)"$/, "$1");
  return cell[0] === "'" && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** A list as the text of one cell: `a | b`, or JSON where that would not read back. */
export function joinList(items: string[]): string {
  const joined = items.join(" | ");
  return joined.startsWith("[") || items.some((item) => item.includes("|")) ? JSON.stringify(items) : joined;
}

function jsonList(cell: string): string[] | undefined {
  try {
    return (JSON.parse(cell) as unknown[]).map(String);
  } catch {
    return undefined;
  }
}

export function splitList(cell: string): string[] {
  return (cell.startsWith("[") && jsonList(cell)) || cell.split("|").flatMap((item) => item.trim() || []);
}
