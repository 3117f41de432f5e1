import type { Row } from "../../data/row.ts";
import { shuffled, streamKey } from "../../random.ts";
import type { SampledRow } from "../evaluation/sample.ts";
import { CRITERIA, STUDIES, type Study } from "./criteria.ts";

/** Who wrote each item of a sheet. Raters never see it. */
export interface SheetKey {
  sheet: string;
  items: [item: string, system: string][];
}

export interface Sheet {
  /** The header first. */
  table: string[][];
  key: SheetKey;
}

/** An item names its sheet, so that ratings find their key. The letter keeps a spreadsheet from reading a number. */
export const ITEM = /\bq([0-9a-f]{8})-\d+\b/;

const factsOf = ({ entities, relations }: Row): string =>
  entities.map(({ label }, i) => (i > 0 ? `${relations[i - 1]} > ${label}` : label)).join(" > ");

/** Each row's questions stand together, in a random order. One that several systems wrote is rated once. */
export function makeSheet(sample: SampledRow[], systems: string[], study: Study): Sheet {
  const seed = streamKey(JSON.stringify([sample, systems, study]));
  const sheet = seed.toString(16).padStart(8, "0");
  const criteria = STUDIES[study];
  const table = [["item", "facts", "answer", "question", ...criteria.map((name) => `${name}, 1-5: ${CRITERIA[name]}`)]];
  const items: SheetKey["items"] = [];
  sample.forEach(({ row, questions }, index) => {
    const wordings = new Set(systems.map((system) => questions[system]));
    for (const question of shuffled([...wordings], streamKey(seed, index))) {
      const item = `q${sheet}-${String(table.length).padStart(3, "0")}`;
      table.push([item, factsOf(row), row.entities.at(-1)!.label, question, ...criteria.map(() => "")]);
      for (const system of systems) if (questions[system] === question) items.push([item, system]);
    }
  });
  return { table, key: { sheet, items } };
}

export const keyTable = ({ items }: SheetKey): string[][] => [["item", "system"], ...items];
