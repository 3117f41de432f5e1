import { answerIndex } from "../../data/answers.ts";
import { quoted } from "../../data/checkRow.ts";
import { degree, entityKeys } from "../../data/knowledgeBase.ts";
import { pathsFrom } from "../../data/knowledgeBasePaths.ts";
import type { Entity, Row } from "../../data/row.ts";
import { InputError } from "../../errors.ts";
import { memoised } from "../../memoised.ts";
import { levels } from "../../text/words.ts";
import type { Graph } from "../graph.ts";
import { findNamesakes } from "./namesakes.ts";
import type { Topic } from "./pair.ts";

const RELATIONS_LISTED = 20;

/** What a writer must know of all the topics before it has seen them. */
export interface Shape {
  mostHops: number;
  /** What some entity has besides its label. */
  attributes: (keyof Entity)[];
  /** True if some entity's label has an underscore. */
  underscores: boolean;
  /** True if each subject and sequence of relations comes only once. */
  merged: boolean;
}

/** Topics that are made only as they are read. */
export interface Topics extends Iterable<Topic> {
  shape: Shape;
  /** How much has been read, in 0..1. */
  share(): number;
}

export interface PathChoice {
  /** The lengths of the paths. */
  hops: number[];
  /** Every hop is one of these. The default is all. */
  relations?: string[];
  limit?: number;
}

export const traitsOf = (entities: Entity[]): Pick<Shape, "attributes" | "underscores"> => ({
  attributes: (["id", "description", "domain"] as const).filter((name) => entities.some((entity) => entity[name])),
  underscores: entities.some(({ label }) => label.includes("_")),
});

/** A topic for each row, in order. Its answers are those of all rows with its subject and relations. */
export function rowTopics(rows: Row[], limit = Infinity): Topics {
  const answersOf = answerIndex(rows);
  const keyOf = entityKeys(rows);
  const subjects = new Map(rows.map(({ entities: [subject] }) => [keyOf(subject), subject]));
  const namesakes = findNamesakes([...subjects.values()]);
  const count = Math.min(rows.length, limit);
  let read = 0;
  return {
    shape: {
      mostHops: rows.reduce((most, row) => Math.max(most, row.relations.length), 1),
      ...traitsOf(rows.flatMap((row) => row.entities)),
      merged: false,
    },
    share: () => read / count,
    *[Symbol.iterator]() {
      for (read = 0; read < count; read++) {
        const { entities, relations } = rows[read];
        const namesake = namesakes.get(subjects.get(keyOf(entities[0]))!);
        yield { row: { entities, relations }, answers: answersOf(rows[read]), namesake };
      }
    },
  };
}

/** A bare name that is only ever an object is not known to be another thing than the subject of that name. */
const namesakesIn = ({ entities, outgoing }: Graph) =>
  findNamesakes(entities.filter(({ id, description }, node) => id || description || degree(outgoing, node) > 0));

const lastLevel = (relation: string) => levels(relation).at(-1)!.join(" ");

/** The relations that `name` stands for: the one so spelt, or else all that read the same, such as place_of_birth. */
function relationsNamed({ relations }: Graph, name: string): string[] {
  if (relations.includes(name)) return [name];
  const alike = relations.filter((relation) => lastLevel(relation) === lastLevel(name));
  if (alike.length > 0) return alike;
  const listed = relations.slice(0, RELATIONS_LISTED).map(quoted).join(", ");
  const more = relations.length > RELATIONS_LISTED ? ` and ${relations.length - RELATIONS_LISTED} more` : "";
  throw new InputError(`The graph has no relation ${quoted(name)}. It has ${listed}${more}.`);
}

/** Makes topics of the paths that start at a node. */
export function topicMaker(graph: Graph): (subject: number, choice: PathChoice) => Generator<Topic> {
  const namesakes = namesakesIn(graph);
  const numbersOf = memoised((names: string[]) => {
    const chosen = new Set(names.flatMap((name) => relationsNamed(graph, name)));
    return graph.relations.map((relation) => chosen.has(relation));
  });
  return function* (subject, choice) {
    const used = choice.relations && numbersOf(choice.relations);
    const usesRelation = (relation: number) => !used || used[relation];
    for (const hops of choice.hops) {
      for (const path of pathsFrom(graph, subject, { hops, usesRelation, isLiteral: graph.isLiteral })) {
        const entities = path.nodes.map((node) => graph.entities[node]);
        const row = { entities, relations: path.relations.map((relation) => graph.relations[relation]) };
        const answers = [...new Set(path.ends.map((node) => graph.entities[node].label))];
        yield { row, answers, namesake: namesakes.get(entities[0]) };
      }
    }
  };
}

/** A topic for each subject and sequence of relations, subject by subject. Throws InputError if there is none. */
export function graphTopics(graph: Graph, choice: PathChoice): Topics {
  const { hops, relations, limit = Infinity } = choice;
  const topicsAt = topicMaker(graph);
  let share = 0;
  function* topics(): Generator<Topic> {
    let count = 0;
    for (let subject = 0; subject < graph.entities.length; subject++) {
      for (const topic of topicsAt(subject, choice)) {
        share = Math.max(graph.outgoing.starts[subject] / graph.triples.subjects.length, ++count / limit);
        yield topic;
        if (count >= limit) return;
      }
    }
  }
  if (topics().next().done) {
    throw new InputError(
      `The graph has no path of ${hops.join(" or ")} hops${relations ? " through these relations" : ""}. ` +
        "A path goes on where one fact's object is another's subject. Choose fewer hops" +
        (relations ? " or more relations." : "."),
    );
  }
  const shape = { mostHops: Math.max(...hops), ...traitsOf(graph.entities), merged: true };
  return { shape, share: () => share, [Symbol.iterator]: topics };
}
