import { foldName } from "../../data/knowledgeBaseNames.ts";
import type { Entity } from "../../data/row.ts";
import { usableDescription } from "../../models/describe.ts";
import type { Topic } from "./pair.ts";

/** `text` as it would follow a name in a question, if it is short enough and names none of `hidden`. */
export function asDescription(text: string | undefined, hidden: string[] = []): string | undefined {
  const entities = [{ label: "", description: text }, ...hidden.map((label) => ({ label }))];
  return usableDescription({ entities, relations: [] });
}

function tally(texts: (string | undefined)[]): Map<string | undefined, number> {
  const counts = new Map<string | undefined, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** For each of some namesakes, a description that no other has: its own, or else its type if all types are known. */
function tellingDescriptions(namesakes: Entity[]): (string | undefined)[] {
  const descriptions = namesakes.map(({ description }) => asDescription(description));
  const types = namesakes.map(({ domain }) => asDescription(domain));
  const [descriptionCounts, typeCounts] = [descriptions, types].map((texts) =>
    tally(texts.map((text) => text?.toLowerCase())),
  );
  return descriptions.map((description, i) => {
    if (description && descriptionCounts.get(description.toLowerCase()) === 1) return description;
    return !typeCounts.has(undefined) && typeCounts.get(types[i]!.toLowerCase()) === 1 ? types[i] : undefined;
  });
}

/** Those of some different entities whose names read alike. */
export function findNamesakes(entities: Entity[]): Map<Entity, NonNullable<Topic["namesake"]>> {
  const firsts = new Map<string, Entity>();
  const groups = new Map<string, Entity[]>();
  for (const entity of entities) {
    const name = foldName(entity.label);
    const first = firsts.get(name);
    if (!first) firsts.set(name, entity);
    else if (!groups.get(name)?.push(entity)) groups.set(name, [first, entity]);
  }
  return new Map(
    [...groups.values()].flatMap((group) =>
      tellingDescriptions(group).map((description, i) => [group[i], { description }] as const),
    ),
  );
}
