/** What people put around the facts in a list, and is no part of any name. */
import { isBlank, SAMPLE_LINES } from "./reading.ts";

const BULLET = /^\s*[-*•–] +/;
const NUMBER = /^\s*(\d+)[.)] +/;
/** The semicolon of "&amp;" is part of the name. */
const SEMICOLON = /;(?<!&#?\w{2,8};)\s*$/;
const WRAPPED = /^(?:'.*'|‘.*’|“.*”|„.*[“”]|<(?!\w+:\/\/)[^<>]*>)$/;

/** The lines without bullets, numbers or closing semicolons, if the list has them throughout. "1. FC Köln" is a name. */
export function withoutListMarks(lines: string[]): string[] {
  const sample = lines.slice(0, SAMPLE_LINES).filter((line) => !isBlank(line));
  const isUsual = (mark: RegExp) => 2 * sample.filter((line) => mark.test(line)).length > sample.length;
  const numbers = sample.flatMap((line) => NUMBER.exec(line)?.[1] ?? []).map(Number);
  const countsUp = 2 * numbers.filter((number, i) => number === numbers[i - 1] + 1).length >= numbers.length;
  const isNumbered = isUsual(NUMBER) && (countsUp || isUsual(/^\s*\d+[.)] +[(<[{]/));
  const marks = [isUsual(BULLET) && BULLET, isNumbered && NUMBER, sample.length > 1 && isUsual(SEMICOLON) && SEMICOLON];
  return marks.reduce((left, mark) => (mark ? left.map((line) => line.replace(mark, "")) : left), lines);
}

/** The parts without quotes or angle brackets, if each has them. One alone may belong to the name. */
export function unwrapped(parts: string[]): string[] {
  return parts.length >= 3 && parts.every((part) => WRAPPED.test(part))
    ? parts.map((part) => part.slice(1, -1))
    : parts;
}
