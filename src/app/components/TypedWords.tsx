import { Fragment } from "react";
import type { WordType } from "../../text/goldTypes.ts";

export interface TypedWord {
  text: string;
  type: WordType;
}

export const WORD_TYPES: WordType[] = ["interrogative", "entity", "relation", "ordinary"];

/** A question with its words coloured by type. `words` lie in it in order; its text is shown exactly as it is. */
export function TypedWords({ question, words }: { question: string; words: TypedWord[] }) {
  const pieces = [];
  let end = 0;
  for (const [index, word] of words.entries()) {
    const start = question.toLowerCase().indexOf(word.text.toLowerCase(), end);
    if (start < 0) continue;
    pieces.push(
      <Fragment key={index}>
        {question.slice(end, start)}
        <span className="typed-word" data-type={word.type}>
          {question.slice(start, start + word.text.length)}
        </span>
      </Fragment>,
    );
    end = start + word.text.length;
  }
  return (
    <>
      {pieces}
      {question.slice(end)}
    </>
  );
}

export function WordTypeLegend() {
  return (
    <ul className="legend plain-list" aria-label="Word types">
      {WORD_TYPES.map((type) => (
        <li key={type} data-type={type}>
          {type}
        </li>
      ))}
    </ul>
  );
}
