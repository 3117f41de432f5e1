const VOWEL_SOUND =
  /^(?!uni[^mn]|u[rst][aeiou]|uk|ugand|eu|one\b)(?:[aeiou]|hour|heir|hono|honest|8|1[18](?:\d\d)?(?!\d))/i;
/** Read letter by letter: "NBA", "U.S.", "X-ray". A longer run of capitals is mostly read as a word. */
const INITIALS = /^[A-Z]{1,3}(?!\p{L})/u;

/** "a" or "an", by how the text starts when it is read aloud. */
export function articleFor(text: string): "a" | "an" {
  return (INITIALS.test(text) ? /^[AEFHILMNORSX]/ : VOWEL_SOUND).test(text) ? "an" : "a";
}

export const withArticle = (noun: string): string => `${articleFor(noun)} ${noun}`;
