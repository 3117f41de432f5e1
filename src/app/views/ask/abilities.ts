import type { Model } from "../../../lab/models.ts";

/** Which of Ask's switches can have an effect on a model. */
export function abilitiesOf(model: Model) {
  const ktg = model.system === "ktg" ? model.architecture : undefined;
  return { readsKnowledge: ktg !== undefined && !ktg.without.includes("knowledge"), describes: ktg?.describe ?? false };
}
