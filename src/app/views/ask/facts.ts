import type { Fact } from "../../workers/askHost.ts";

/** What can be kept from the model. A model without knowledge reads only names. */
export const FACTS: { fact: Fact; label: string; isKnowledge: boolean }[] = [
  { fact: "descriptions", label: "Descriptions", isKnowledge: true },
  { fact: "answerType", label: "Answer’s type", isKnowledge: true },
  { fact: "answerName", label: "Answer’s name", isKnowledge: false },
];
