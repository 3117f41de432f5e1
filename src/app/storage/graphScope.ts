/** Storage for values that belong to one graph, in every version of its file. */
import type { KnowledgeBase } from "../../lab/graph.ts";
import { identifyGraph, type GraphVersion } from "../../lab/graphIdentity.ts";
import { shelf } from "./shelf.ts";

const graphVersions = shelf<GraphVersion>("graph versions");

/** Returns the id of `graph`, and records this version. A storage failure is left for the first write to report. */
export async function resolveGraphId(graph: KnowledgeBase, name: string): Promise<string> {
  const version = identifyGraph(graph, name, await graphVersions.values().catch(() => []));
  await graphVersions.put(version.versionId, version).catch(() => undefined);
  return version.graphId;
}

/** Returns the key-value store `name` of the graph `graphId`. */
export const createGraphStore = <Value>(name: string, graphId: string) => shelf<Value>(`${name}/${graphId}`);
