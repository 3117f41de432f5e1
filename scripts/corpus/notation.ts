/** The items of a list that is parted by commas and line breaks. */
export const items = (text: string): string[] => parts(text, /[,\n]/);

export const spaced = (text: string): string[] => parts(text, /\s+/);

export function parts(text: string, separator: string | RegExp): string[] {
  return text
    .split(separator)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** The fields of each entry, parted by "|". An indented line continues the entry above it. */
export function table(text: string): string[][] {
  return parts(text, /\n(?! )/).map((entry) => entry.split("|").map((field) => field.trim().replace(/\s+/g, " ")));
}
