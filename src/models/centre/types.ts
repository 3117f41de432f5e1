import { relationsAt, type Edges, type KnowledgeBase, type Triples } from "../../data/knowledgeBase.ts";
import { isLiteral } from "../../data/knowledgeBaseLiterals.ts";
import { memoised } from "../../memoised.ts";
import { typeOfDomain, wordingOf, type Wording } from "./lexicon.ts";

/** How many of a relation's subjects are asked for their type. */
const PEERS = 100;

/** A knowledge base with what its words say about it. */
export interface TypedGraph extends KnowledgeBase {
  wording(relation: number): Wording;
  /** "person", "place", a domain's words, and so on. Undefined if nothing tells. */
  typeOf(node: number): string | undefined;
  /** The nodes that are the subject of this relation, in rising order. */
  subjectsWith(relation: number): Int32Array;
  /** A literal ends a path, and never joins two facts. */
  isLiteral(node: number): boolean;
}

function subjectsWith({ subjects, relations }: Triples, relation: number): Int32Array {
  const found: number[] = [];
  for (let at = relations.indexOf(relation); at >= 0; at = relations.indexOf(relation, at + 1)) {
    if (subjects[at] !== found[found.length - 1]) found.push(subjects[at]);
  }
  return Int32Array.from(found);
}

export function withTypes(graph: KnowledgeBase): TypedGraph {
  const wording = memoised((relation: number) => wordingOf(graph.relations[relation]));
  const wordingsAt = (edges: Edges, node: number) => relationsAt(edges, node).map(({ relation }) => wording(relation));

  function statedType(node: number): string | undefined {
    return (
      typeOfDomain(graph.entities[node].domain) ??
      wordingsAt(graph.outgoing, node).find(({ subjectType }) => subjectType)?.subjectType
    );
  }

  function typeAsObject(node: number): string | undefined {
    if (isLiteral(graph.entities[node])) return undefined;
    const types = wordingsAt(graph.incoming, node).flatMap(({ objectType }) => objectType ?? []);
    return ["person", "country", "place"].find((type) => types.includes(type)) ?? types.at(0);
  }

  /** Where most things with a location are people, one of whom nothing else is known is a person too. */
  const usualSubject = memoised((relation: number): { type?: string } => {
    const { subjects, relations } = graph.triples;
    const types: (string | undefined)[] = [];
    for (
      let at = relations.indexOf(relation);
      at >= 0 && types.length < PEERS;
      at = relations.indexOf(relation, at + 1)
    ) {
      types.push(statedType(subjects[at]));
    }
    return { type: types.find((type) => types.filter((other) => other === type).length > 0.8 * types.length) };
  });

  function typeOf(node: number): string | undefined {
    const known = statedType(node) ?? typeAsObject(node);
    if (known) return known;
    const usual = new Set(relationsAt(graph.outgoing, node).map(({ relation }) => usualSubject(relation).type));
    return usual.size === 1 ? [...usual][0] : undefined;
  }

  // 0 stands for "not looked at yet".
  const literals = new Int8Array(graph.entities.length);
  return {
    ...graph,
    wording,
    typeOf,
    subjectsWith: memoised((relation: number) => subjectsWith(graph.triples, relation)),
    isLiteral: (node) => (literals[node] ||= isLiteral(graph.entities[node]) ? 1 : -1) === 1,
  };
}
