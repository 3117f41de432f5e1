import { degree, nodeKey } from "../data/knowledgeBase.ts";
import { cheapestNodes, foldName, nearestNames, searchNames } from "../data/knowledgeBaseNames.ts";
import type { Entity } from "../data/row.ts";
import { centreGraph, type CentreGraph, type Expansion } from "../models/centre/centreGraph.ts";
import { matchElsewhere } from "../models/centre/matching.ts";
import { answersOf, constraintsOf, MOST_CONSTRAINTS, sameConstraint } from "../models/centre/query.ts";
import { automaticQueries, givesAway, type Asked } from "../models/centre/questions.ts";
import { mentioning, wordQuestion, type CentreQuestion, type Graph, type NamedNode } from "./graph.ts";

// The Graph view's side of a knowledge base: small pieces of plain data, whatever the graph's size.

const SEARCH_RESULTS = 8;
const OTHERS_LISTED = 8;
const FURTHER_QUESTIONS = 5;
const MENTIONS_LISTED = 12;
const ENOUGH_FACTS = 6;
const PICTURE_SEED = 1;

export interface NodeInfo extends Entity {
  node: number;
  type?: string;
  /** Its id, unless that only respells the label. */
  tellingId?: string;
  /** How many triples have it as their subject, and as their object. */
  facts: number;
  mentions: number;
}

export interface PictureEdge {
  subject: NodeInfo;
  relation: string;
  /** The relation's last level, in words. */
  name: string;
  object: NodeInfo;
}

export interface CentrePicture {
  centre: NodeInfo;
  expansion: Expansion;
  /** The centre's own come first. */
  edges: PictureEdge[];
  leftOut: number;
  mostChosen: number;
  mentionedBy: NamedNode[];
}

/** Some edges of a centre's picture, by their positions. */
export interface EdgeChoice {
  centre: number;
  expansion: Expansion;
  edges: number[];
}

function nodeInfo(graph: Graph, node: number): NodeInfo {
  const entity = graph.entities[node];
  return {
    ...entity,
    tellingId: foldName(nodeKey(entity)) === foldName(entity.label) ? undefined : entity.id,
    node,
    type: graph.typeOf(node),
    facts: degree(graph.outgoing, node),
    mentions: degree(graph.incoming, node),
  };
}

/** The names that match, or else the nearest ones. No text gives the entities with the most facts. */
export function search(graph: Graph, text: string): { matched: boolean; nodes: NodeInfo[] } {
  const matches = searchNames(graph, text, SEARCH_RESULTS);
  const nodes = matches.length > 0 ? matches : nearestNames(graph, text);
  return { matched: matches.length > 0, nodes: nodes.map((node) => nodeInfo(graph, node)) };
}

/** The node with this id, or else this label. */
export function nodeNamed({ entities }: Graph, name: string): number | undefined {
  const node = entities.findIndex((entity) => nodeKey(entity) === name);
  return node < 0 ? undefined : node;
}

const around = (graph: Graph, centre: number, expansion: Expansion): CentreGraph =>
  centreGraph(graph, centre, expansion, PICTURE_SEED);

export function picture(graph: Graph, centre: number, expansion: Expansion): CentrePicture {
  const { triples, leftOut } = around(graph, centre, expansion);
  return {
    centre: nodeInfo(graph, centre),
    expansion,
    edges: triples.map(({ subject, relation, object }) => ({
      subject: nodeInfo(graph, subject),
      relation: graph.relations[relation],
      name: graph.wording(relation).name,
      object: nodeInfo(graph, object),
    })),
    leftOut,
    mostChosen: MOST_CONSTRAINTS,
    mentionedBy: mentioning(graph, centre, MENTIONS_LISTED),
  };
}

/** The edges of an automatic question. Successive turns give different ones for as long as there are any. */
export function suggestEdges(graph: Graph, centre: number, expansion: Expansion, turn: number): number[] {
  const shown = around(graph, centre, expansion);
  const queries = automaticQueries(graph, shown, turn + 1, PICTURE_SEED);
  const constraints = constraintsOf(shown);
  const query = queries.at(turn % queries.length)?.query ?? [];
  return query.map((used) => constraints.findIndex((constraint) => sameConstraint(constraint, used)));
}

function ask(graph: Graph, { centre, expansion, edges }: EdgeChoice): Asked {
  const constraints = constraintsOf(around(graph, centre, expansion));
  // Two children with one birthplace make the same constraint.
  const query = edges
    .map((edge) => constraints[edge])
    .filter((constraint, i, all) => all.findIndex((other) => sameConstraint(other, constraint)) === i);
  return { query, answer: centre, answers: answersOf(graph, query) };
}

export type ChosenQuestion = CentreQuestion & { givesAway: boolean };

/** The question of one or more edges. */
export function questionOf(graph: Graph, choice: EdgeChoice): ChosenQuestion {
  const asked = ask(graph, choice);
  return {
    ...wordQuestion(graph, asked, OTHERS_LISTED),
    givesAway: asked.query.some(({ value }) => givesAway(graph, value, choice.centre)),
  };
}

/** That question's template, matched elsewhere in the graph. */
export function furtherQuestions(graph: Graph, choice: EdgeChoice): CentreQuestion[] {
  const matches = matchElsewhere(graph, ask(graph, choice), FURTHER_QUESTIONS, PICTURE_SEED);
  return matches.map((asked) => wordQuestion(graph, asked, 0));
}

/** Where to start: the first entity with enough facts to make a picture, or else the one with the most. */
export function firstCentre(graph: Graph): number {
  return cheapestNodes(graph.entities.length, 1, (node) => -Math.min(degree(graph.outgoing, node), ENOUGH_FACTS))[0];
}
