const FULL_WIDTH = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{Extended_Pictographic}\u3000-\u30ffMW@]/u;
const NARROW = /[ ,.'’:;!()|fijlrtI]/;
const graphemes = new Intl.Segmenter();

function emsOf(character: string): number {
  if (FULL_WIDTH.test(character)) return 1;
  if (NARROW.test(character)) return 0.34;
  return /[\p{Lu}mw]/u.test(character) ? 0.78 : 0.6;
}

/** About how wide a text is set. It is reckoned and not measured, so a chart is the same wherever it is drawn. */
export function textWidth(text: string, fontSize = 12): number {
  let ems = 0;
  for (const character of text) ems += emsOf(character);
  return ems * fontSize;
}

/** SVG text cannot be cut by CSS, so it is cut to what about fits in `width`. */
export function fitText(text: string, width: number, fontSize = 12): string {
  if (textWidth(text, fontSize) <= width) return text;
  let room = width - 0.8 * fontSize;
  for (const { segment, index } of graphemes.segment(text)) {
    room -= textWidth(segment, fontSize);
    if (room < 0) return `${text.slice(0, index)}…`;
  }
  return text;
}
