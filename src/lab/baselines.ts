import type { Row } from "../data/row.ts";
import { grammarRule, oneLineRule } from "../models/joint/rules.ts";
import { type Templates, templateWriter } from "../models/joint/templates.ts";
import { printed } from "../models/printed.ts";
import type { Tokenisation } from "../text/tokenisations.ts";

/** The questions of the generators that need no network, by name. Templates come from a model's training rows. */
export function baselineQuestions(rows: Row[], templates: Templates, tokenisation: Tokenisation): [string, string[]][] {
  const writeTemplate = templateWriter(templates, tokenisation);
  const writers: Record<string, (row: Row) => string[]> = {
    "one-line rule": oneLineRule,
    "grammar rule": grammarRule,
    ...(templates.length > 0 && { "consensus templates": (row) => writeTemplate(row).tokens }),
  };
  return Object.entries(writers).map(([name, write]) => [name, rows.map((row) => printed(write(row), row, {}))]);
}
