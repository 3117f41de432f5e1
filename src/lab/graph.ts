import { quoted } from "../data/checkRow.ts";
import { degree, indexRows, type KnowledgeBase } from "../data/knowledgeBase.ts";
import { distinctNames } from "../data/knowledgeBaseNames.ts";
import type { Row } from "../data/row.ts";
import { InputError } from "../errors.ts";
import { centreGraph, type Expansion } from "../models/centre/centreGraph.ts";
import { matchElsewhere } from "../models/centre/matching.ts";
import { phraseQuery, printPhrases, type Phrase } from "../models/centre/phrasing.ts";
import { automaticQueries, type Asked } from "../models/centre/questions.ts";
import { withTypes, type TypedGraph } from "../models/centre/types.ts";

export { indexRows, type KnowledgeBase };
export { findEntity } from "../data/knowledgeBaseNames.ts";
export { EXPANSIONS, type Expansion } from "../models/centre/centreGraph.ts";

export type Graph = TypedGraph;

export interface CentreQuestion {
  question: string;
  phrases: Phrase[];
  answer: NamedNode;
  /** The first of the other entities that the question is true of. */
  others: NamedNode[];
  otherCount: number;
}

export interface NamedNode {
  node: number;
  name: string;
}

/** Indexes every fact of `rows`. Their questions play no part. */
export const openGraph = (rows: Row[]): Graph => graphOf(indexRows(rows));

/** An index is plain data, so it can come from another worker. */
export function graphOf(index: KnowledgeBase): Graph {
  if (index.entities.length > 0) return withTypes(index);
  throw new InputError("Every fact here has an unknown object (“?”). A graph needs facts with both of their ends.");
}

export const sizeOf = ({ triples, entities, relations }: Graph) => ({
  triples: triples.subjects.length,
  entities: entities.length,
  relations: relations.length,
});

/** The relations with their numbers of triples, the commonest first. */
export function relationCounts({ relations, triples }: Graph): { name: string; count: number }[] {
  const counts = relations.map((name) => ({ name, count: 0 }));
  for (const relation of triples.relations) counts[relation].count++;
  return counts.sort((a, b) => b.count - a.count);
}

/** Names that tell namesakes apart. */
export function nameNodes(graph: Graph, nodes: number[]): NamedNode[] {
  return distinctNames(graph, nodes).map((name, i) => ({ node: nodes[i], name }));
}

export function wordQuestion(graph: Graph, { query, answer, answers }: Asked, othersListed = Infinity): CentreQuestion {
  const phrases = phraseQuery(graph, query, answer);
  const listed = [...answers.subarray(0, othersListed + 1)].filter((node) => node !== answer).slice(0, othersListed);
  const [, ...others] = nameNodes(graph, [answer, ...listed]);
  return {
    question: printPhrases(phrases),
    phrases,
    answer: { node: answer, name: graph.entities[answer].label },
    others,
    otherCount: answers.length - 1,
  };
}

/** A few of the entities whose facts end at `node`. */
export function mentioning(graph: Graph, node: number, count: number): NamedNode[] {
  const { starts, nodes } = graph.incoming;
  const subjects = nodes.subarray(starts[node], Math.min(starts[node + 1], starts[node] + count));
  return nameNodes(graph, [...new Set(subjects)]);
}

function whyNoQuestion(graph: Graph, centre: number): string {
  const name = quoted(graph.entities[centre].label);
  if (degree(graph.outgoing, centre) > 0) {
    return `Every fact about ${name} spells out its name, so a question would give the answer away. Add other facts about it.`;
  }
  const subjects = mentioning(graph, centre, 3).map((subject) => quoted(subject.name));
  return `${name} is the subject of no fact, so nothing describes it. Ask about an entity that mentions it: ${subjects.join(", ")}.`;
}

export interface CentreOptions {
  count: number;
  /** How many further questions each one's template gives, about other entities. */
  more?: number;
  expansion?: Expansion;
  seed: number;
  /** The default is all of them. */
  othersListed?: number;
}

/** Up to `count` questions whose answer is `centre`, each followed by its further ones. Throws InputError if none. */
export function* askAbout(graph: Graph, centre: number, options: CentreOptions): Generator<CentreQuestion> {
  const { count, more = 0, expansion = "auto", seed, othersListed } = options;
  const queries = automaticQueries(graph, centreGraph(graph, centre, expansion, seed), count, seed);
  if (queries.length === 0) throw new InputError(whyNoQuestion(graph, centre));
  // Two relations may read alike, and two questions may share a template.
  const seen = new Set<string>();
  for (const first of queries) {
    for (const asked of [first, ...(more > 0 ? matchElsewhere(graph, first, more, seed) : [])]) {
      const worded = wordQuestion(graph, asked, othersListed);
      if (!seen.has(worded.question)) yield worded;
      seen.add(worded.question);
    }
  }
}
