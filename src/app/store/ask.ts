import { create } from "zustand";
import type { Entity, Row } from "../../data/row.ts";
import { messageOf } from "../format.ts";
import { EXAMPLES } from "../views/ask/examples.ts";
import type { Answers, AskInput, AskRequest, Fact } from "../workers/askHost.ts";
import { askWorker } from "../workers/clients.ts";
import { latestOnly } from "../workers/latestOnly.ts";
import { askModel, type ModelEntry } from "./models.ts";
import { goTo } from "./navigation.ts";

export type NamedAnswers = Answers & { modelNames: string[] };

export interface AskState extends AskRequest {
  /** The name of the model beside the one that is asked. */
  compared?: string;
  /** The last good answers. They stay through an error, so that the page holds still while a line is half typed. */
  answers?: NamedAnswers;
  error?: string;
}

/** A name in quotes may hold the separator. */
const cell = (text: string) => (/\||^"/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

export function inputOf(row: Row): AskInput {
  const { entities, relations } = row;
  return {
    text: relations
      .map((relation, hop) => [entities[hop].label, relation, entities[hop + 1].label].map(cell).join(" | "))
      .join("\n"),
    knowledge: new Map(entities.map((entity) => [entity.label, entity])),
    row,
  };
}

export const useAsk = create<AskState>(() => ({
  input: inputOf(EXAMPLES[0].row),
  path: 0,
  hidden: [],
  describe: false,
  forced: [],
  beamTree: false,
}));

// Forced words belong to one model's question on one path, so each change of those lets them go.

export function typeTriples(text: string) {
  useAsk.setState(({ input }) => ({ input: { text, knowledge: input.knowledge }, forced: [] }));
}

export const askRow = (row: Row) => useAsk.setState({ input: inputOf(row), path: 0, forced: [] });

export const choosePath = (path: number) => useAsk.setState({ path, forced: [] });

export const setDescribe = (describe: boolean) => useAsk.setState({ describe, forced: [] });

export const compareWith = (compared?: string) => useAsk.setState({ compared, forced: [] });

export function chooseModel(name: string) {
  useAsk.setState({ forced: [] });
  askModel(name);
}

export function sendToAsk(row: Row) {
  askRow(row);
  useAsk.setState({ hidden: [] });
  goTo("ask");
}

export function editEntity(label: string, change: Partial<Entity>) {
  useAsk.setState(({ input }) => ({
    input: {
      ...input,
      knowledge: new Map(input.knowledge).set(label, { ...input.knowledge.get(label), ...change, label }),
    },
  }));
}

export function showFact(fact: Fact, shown: boolean) {
  useAsk.setState(({ hidden }) => ({ hidden: shown ? hidden.filter((other) => other !== fact) : [...hidden, fact] }));
}

export function force(side: number, tokens: string[]) {
  useAsk.setState(({ forced: [first = [], second = []] }) => ({ forced: [first, second].with(side, tokens) }));
}

const modelsInWorker: (ModelEntry["model"] | undefined)[] = [];

export const answer = latestOnly(async (request: AskRequest, entries: ModelEntry[]) => {
  try {
    for (const side of [0, 1]) {
      const model = entries[side]?.model;
      if (model !== modelsInWorker[side]) await askWorker().setModel(side, model);
      modelsInWorker[side] = model;
    }
    const answers = await askWorker().ask(request);
    const modelNames = entries.map(({ name }) => name);
    useAsk.setState({ answers: answers && { ...answers, modelNames }, error: undefined });
  } catch (error) {
    useAsk.setState({ error: messageOf(error) });
  }
});
