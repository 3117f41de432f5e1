import type { NodeInfo } from "../../../lab/graphExplorer.ts";
import { plural } from "../../format.ts";

/** What tells an entity from its namesakes. */
export function describeNode({ description, type, tellingId, facts, mentions }: NodeInfo): string {
  const size = facts > 0 ? plural(facts, "fact") : `named in ${plural(mentions, "fact")}`;
  return [description ?? type, tellingId, size].filter(Boolean).join(" · ");
}
