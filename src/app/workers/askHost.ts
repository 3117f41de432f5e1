import type { Entity, Row } from "../../data/row.ts";
import { openEngine, type Engine } from "../../lab/compute.ts";
import { parseTyped, UNKNOWN_LABEL } from "../../lab/data.ts";
import { openGenerator, usableDescription, type Generator } from "../../lab/generate.ts";
import { readModel, SHIPPED_MODEL, type Model } from "../../lab/models.ts";
import type { Generated } from "../../models/trace.ts";
import { abilitiesOf } from "../views/ask/abilities.ts";
import { loadAsset } from "./assets.ts";

export interface AskInput {
  text: string;
  /** What is known of an entity beyond its label, by label. */
  knowledge: Map<string, Entity>;
  /** The row that `text` spells, with its question, until the text is edited. */
  row?: Row;
}

/** What can be kept from the model. */
export type Fact = "descriptions" | "answerType" | "answerName";

export interface AskRequest {
  input: AskInput;
  /** Which of the text's paths to look into. */
  path: number;
  hidden: Fact[];
  describe: boolean;
  /** For each side, the tokens that its question must start with. */
  forced: string[][];
  beamTree: boolean;
}

export interface Answer extends Generated {
  forcedWords: number;
  /** The question with nothing hidden and no word forced, if anything was. */
  unchanged?: string;
}

export interface Answers {
  row: Row;
  /** `row` without the hidden facts. */
  seen: Row;
  hasUsableDescription: boolean;
  /** One answer a model. */
  sides: Answer[];
  path: number;
  /** The question of each path, if the text holds several. Only the first few are asked. */
  pathQuestions: string[];
  pathCount: number;
}

const MOST_PATHS = 10;
const QUESTIONS_A_PATH = 5;

let engine: Promise<Engine> | undefined;
const generators: Generator[] = [];

/** Side 0 is the model that is asked, and side 1 the one beside it. */
export async function setModel(side: number, model: Model | undefined) {
  // One question cannot fill a GPU, and one thread leaves the other cores to training.
  engine ??= openEngine({ backend: "wasm", threads: 1 });
  const opened = model ? [openGenerator(await engine, model)] : [];
  for (const replaced of generators.splice(side, 1, ...opened)) replaced.close();
}

function withoutFacts(row: Row, hidden: Fact[]): Row {
  const entities = row.entities.map((entity) => ({ ...entity }));
  const answer = entities.at(-1)!;
  if (hidden.includes("descriptions")) for (const entity of entities) delete entity.description;
  if (hidden.includes("answerType")) delete answer.domain;
  if (hidden.includes("answerName")) Object.assign(answer, { label: UNKNOWN_LABEL, id: undefined });
  return { ...row, entities };
}

/** Undefined if the text is empty. */
export async function ask({ input, hidden, beamTree, ...request }: AskRequest): Promise<Answers | undefined> {
  const typed = input.row ? [input.row] : parseTyped(input.text);
  const rows = typed.slice(0, MOST_PATHS).map((row) => ({
    ...row,
    entities: row.entities.map((entity) => ({ ...entity, ...input.knowledge.get(entity.label) })),
  }));
  if (rows.length === 0) return undefined;
  const path = rows[request.path] ? request.path : 0;
  const seen = rows.map((row) => withoutFacts(row, hidden));
  const plain = ({ model }: Generator) =>
    ({ decode: "beam", describe: request.describe && abilitiesOf(model).describes }) as const;

  const sides: Answer[] = [];
  for (const [side, generator] of generators.entries()) {
    const forced = request.forced[side] ?? [];
    const options = { ...plain(generator), count: QUESTIONS_A_PATH, trace: true, beamTree, forced };
    const [generated] = await generator.generate([seen[path]], options);
    const changed = hidden.length > 0 || forced.length > 0;
    const [unchanged] = changed ? await generator.generate([rows[path]], plain(generator)) : [];
    sides.push({ ...generated, forcedWords: forced.length, unchanged: unchanged?.question });
  }
  const all = rows.length > 1 ? await generators[0].generate(seen, plain(generators[0])) : [];
  return {
    row: rows[path],
    seen: seen[path],
    hasUsableDescription: usableDescription(seen[path]) !== undefined,
    sides,
    path,
    pathQuestions: all.map(({ question }) => question),
    pathCount: typed.length,
  };
}

export const readShippedModel = async () => readModel(await loadAsset(SHIPPED_MODEL));
