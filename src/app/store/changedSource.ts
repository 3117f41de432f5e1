import { useData, type DataSource } from "./data.ts";

/** A set that the site offers stays on the list, so the changed one needs a name of its own. */
export function changed(source: DataSource, change: Partial<DataSource>): DataSource {
  const isOffered = !(source.own || source.changed || source.made);
  return { ...source, ...change, ...(isOffered && { name: `${source.name} (changed)`, changed: true }) };
}

/** The user's splits hold for as long as the files are the same. */
export function choiceFor(source: DataSource) {
  const { loaded } = useData.getState();
  return loaded?.source.files === source.files ? loaded.choice : undefined;
}
