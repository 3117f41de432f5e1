import { COMMON_RELATIONS } from "../properties.ts";

/** Words that head columns, in a few languages, and that name no field for sure. */
const HEADING_WORD =
  /^(?:(?:col(?:umn)?|field|var|spalte|colonne|columna)[ _]?\w|[vx]\d|\w+label|person|place|product|company|book|film|movie|name|thing|item|term|concept|node|link|connection|fact|info|detail|other|who|what|first|second|third|left|middle|right|key|subjekt|pr[äa]dikat|objekt|beziehung|sujet|prédicat|objet|sujeto|sujeito|predicado|relaci[oó]n|relação|objeto|soggetto|predicato|relazione|oggetto|onderwerp|relatie|субъект|отношение|объект|主语|谓语|宾语|关系|[头尾]实体)$/i;
const FEWEST_FOR_STYLE = 3;

function styleOf(cell: string): "capital" | "lower" | undefined {
  return /^\p{Lu}/u.test(cell) ? "capital" : /^\p{Ll}/u.test(cell) ? "lower" : undefined;
}

/**
 * Whether the first of a table's rows may be headings in words that we do not know. Its middle cell then is no other
 * row's relation, and it has words that head columns or a letter case that no other row has.
 */
export function mayBeHeader([first, ...rest]: string[][]): boolean {
  if (rest.length === 0 || rest.some((cells) => cells[1].toLowerCase() === first[1].toLowerCase())) return false;
  if (first.slice(0, 3).filter((cell) => HEADING_WORD.test(cell)).length >= 2) return true;
  const isNoun = (cell: string) => HEADING_WORD.test(cell) || COMMON_RELATIONS.has(cell.toLowerCase());
  if (isNoun(first[0]) && isNoun(first[2]) && styleOf(first[0]) === styleOf(first[1])) return true;
  const style = styleOf(first[0]);
  const isPlain = first.slice(0, 3).every((cell) => styleOf(cell) === style && /^\p{L}+(?:[ _]\p{L}+)?$/u.test(cell));
  if (
    !style ||
    !isPlain ||
    rest.some((cells) => [cells[0], cells[2]].some((cell) => cell === first[0] || cell === first[2]))
  ) {
    return false;
  }
  const standsOut = (column: number) => rest.every((cells) => styleOf(cells[column]) !== style);
  const hasHeadingWord = first.slice(0, 3).some((cell) => HEADING_WORD.test(cell));
  return (hasHeadingWord || rest.length >= FEWEST_FOR_STYLE) && (standsOut(0) || standsOut(1));
}
