const MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?";
const NUMBER = "[-+]?\\d[\\d,.]*";

/** The first pattern that matches names the form. */
const PATTERNS = {
  year: /^(1\d{3}|20\d\d)s?$|^\d{1,4} ?(BC|BCE|AD|CE)$/i,
  date: new RegExp(
    `^[-+]?\\d{4}-\\d\\d|^\\d\\d?[/.]\\d\\d?[/.]\\d{2,4}$|^(\\d\\d?\\w{0,2} (of )?)?${MONTH},? \\d|^\\d\\d? ${MONTH}$`,
    "i",
  ),
  count: /^\d[\d,]*$|^[\d.]+ (thousand|million|billion)$/,
  money: new RegExp(`^[A-Z]{0,2}\\p{Sc} ?\\d|^${NUMBER} .*(dollars|euros|pounds|USD|EUR|GBP)$`, "u"),
  quantity: new RegExp(`^${NUMBER}($| ?[\\p{Ll}%°]| ?\\p{Lu}\\p{L}{0,2}$)`, "u"),
  address: /^(https?:\/\/|www\.)|^\S+@\S+$/,
  acronym: /^\p{Lu}[\p{Lu}\d.&-]+$/u,
  oneName: /^\p{Lu}\S*$/u,
  twoNames: /^\p{Lu}\p{Ll}\S* (\p{Lu}\. ?)*\p{Lu}\S+$/u,
  longName: /^\p{Lu}\S*( \p{Lu}\S*)+$/u,
  title: /\p{Lu}/u,
  phrase: /(?:)/,
};

export const LABEL_FORMS = Object.keys(PATTERNS) as (keyof typeof PATTERNS)[];

/** What a label looks like, which tells "when" from "how many" and "who" even if its words are unknown. */
export function labelForm(label: string): (typeof LABEL_FORMS)[number] {
  return LABEL_FORMS.find((form) => PATTERNS[form].test(label))!;
}
