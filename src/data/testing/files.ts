import { openData, type OpenOptions } from "../openData.ts";
import type { Row } from "../row.ts";

export const file = (name: string, text: string) => ({ name, bytes: new TextEncoder().encode(text) });

export const open = (text: string, options?: OpenOptions) => openData([file("facts.txt", text)], options);

/** A row as "a | r | b", with its question if it has one. */
export function spell({ entities, relations, question }: Row) {
  const path = entities.flatMap(({ label }, i) => [label, relations[i]]).slice(0, -1);
  return [...path, ...(question ? [question] : [])].join(" | ");
}
