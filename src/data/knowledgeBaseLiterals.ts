import type { Entity } from "./row.ts";

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const DAY = "\\d{1,2}(?:st|nd|rd|th)?";
const DATE = new RegExp(
  "^(?:[+-]?\\d{4}-\\d\\d(?:-\\d\\d(?:[T ][\\d:.+Z-]+)?)?|\\d{1,4}([/.])\\d{1,2}\\1\\d{1,4}|\\d{1,4} (?:BCE?|AD|CE)" +
    `|(?:${DAY} ${MONTH}|${MONTH}(?: ${DAY})?),? \\d{3,4})$`,
  "i",
);
const NUMBER = /^[+\-−]?[$€£]?\d[\d,. ]*(?:e[+-]?\d+)?%?$/i;
const TRUTH_VALUE = /^(?:true|false|yes|no)$/;

export const isDate = (label: string): boolean => DATE.test(label);
export const isNumber = (label: string): boolean => NUMBER.test(label);

/** A value such as a number or a date. It ends a path, and never joins two facts. */
export function isLiteral({ label, id, domain }: Entity): boolean {
  // With a type or an id of its own, "1984" is the name of a thing.
  if (domain || (id !== undefined && id.replaceAll("_", " ") !== label)) return false;
  return isNumber(label) || isDate(label) || TRUTH_VALUE.test(label);
}
