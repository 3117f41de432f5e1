/** Turns a property graph's nodes and relationships into names and facts. */
import { quoted, type RowOrReason } from "../checkRow.ts";
import { idKey } from "../ids.ts";
import { checkRowCount } from "../limits.ts";
import { addName, nameRow, type Name, type Names } from "../names.ts";
import { thing } from "./linked.ts";
import type { Entry, Reading } from "./reading.ts";

interface GraphNode {
  id: string;
  labels: string[];
  properties: [name: string, value: unknown][];
}

interface Relationship {
  start: string;
  type: string;
  end: string;
  /** What the relationship itself says of its two nodes. */
  ends?: GraphNode[];
}

export type GraphItem = GraphNode | Relationship;

/** A node's name, and the properties that are left as facts. */
function splitNode({ labels, properties }: GraphNode): { name: Name; facts: GraphNode["properties"] } {
  const filled = properties.filter(([, value]) => value !== "" && value !== null);
  const find = (wanted: string) =>
    filled.find(([name, value]) => name.toLowerCase() === wanted && typeof value !== "object");
  const [label, description] = [find("name") ?? find("title"), find("description")];
  return {
    name: {
      label: label && String(label[1]),
      description: description && String(description[1]),
      domain: labels.find(Boolean),
    },
    facts: filled.filter((property) => property !== label && property !== description),
  };
}

function propertyRow(id: string, relation: string, value: unknown): RowOrReason {
  if (typeof value === "object") return `the property ${quoted(relation)} is not text`;
  if (typeof value === "number" && Math.abs(value) > Number.MAX_SAFE_INTEGER) {
    return `the number in ${quoted(relation)} is too long to be read exactly`;
  }
  return { entities: [thing(id), { label: String(value) }], relations: [relation] };
}

/** A whole export is named at once. The nodes of any other file are names for the files that come with it. */
export function neo4jReading(
  format: string,
  items: Iterable<{ line: number; item: GraphItem | string }>,
  isWhole: boolean,
): Reading {
  const names: Names = new Map();
  const entries: Entry[] = [];
  const add = (line: number, row: RowOrReason) => checkRowCount(entries.push({ line, row }));
  for (const { line, item } of items) {
    if (typeof item === "string") {
      add(line, item);
    } else if ("start" in item) {
      for (const node of item.ends ?? []) addName(names, idKey(node.id), splitNode(node).name);
      add(line, { entities: [thing(item.start), thing(item.end)], relations: [item.type] });
    } else {
      const { name, facts } = splitNode(item);
      if (item.id && name.label) addName(names, idKey(item.id), name);
      else add(line, item.id ? `the node ${quoted(item.id)} has no name or title` : "the node has no id");
      for (const [relation, values] of item.id && name.label ? facts : []) {
        for (const value of [values].flat()) add(line, propertyRow(item.id, relation, value));
      }
    }
  }
  if (!isWhole) return { format, entries, names };
  for (const entry of entries) if (typeof entry.row !== "string") entry.row = nameRow(entry.row, { names });
  return { format, entries, localIds: true };
}
