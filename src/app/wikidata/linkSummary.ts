import type { LinkChoices, LinkReport } from "../../lab/wikidata.ts";
import { formatCount } from "../format.ts";

export function linkSummary({ linked, ambiguous, notFound }: LinkReport, choices: LinkChoices): string {
  const open = ambiguous.filter(({ key }) => !choices.get(key)).length;
  return `${formatCount(linked)} linked, ${formatCount(open)} ambiguous, ${formatCount(notFound)} not found.`;
}
