import { distance } from "fastest-levenshtein";
import { InputError } from "../errors.ts";
import { quoted } from "./checkRow.ts";
import { degree, nodeKey, type KnowledgeBase } from "./knowledgeBase.ts";
import type { Entity } from "./row.ts";

const SUGGESTIONS = 5;
const NAMESAKES_LISTED = 10;
/** Each word of a search is compared with every name. */
const MOST_SEARCH_WORDS = 8;
const WORD_BREAK = /[ ,-]+/;

/** A name without what people leave out when they type it: capitals, accents and underscores. */
export function foldName(name: string): string {
  const lower = name.toLowerCase();
  if (!/[^a-z\d .-]| {2}|^ | $/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[\s_]+/g, " ")
    .trim();
}

const foldedNames = new WeakMap<KnowledgeBase, string[]>();

function namesOf(graph: KnowledgeBase): string[] {
  if (!foldedNames.has(graph))
    foldedNames.set(
      graph,
      graph.entities.map(({ label }) => foldName(label)),
    );
  return foldedNames.get(graph)!;
}

/** The `count` nodes of lowest finite cost, lowest first. Ties go to the earlier node. */
export function cheapestNodes(nodeCount: number, count: number, costOf: (node: number) => number): number[] {
  const best: { node: number; cost: number }[] = [];
  for (let node = 0; node < nodeCount; node++) {
    const cost = costOf(node);
    if (cost >= (best[count - 1]?.cost ?? Infinity)) continue;
    best.splice(best.findLastIndex((other) => other.cost <= cost) + 1, 0, { node, cost });
    best.length = Math.min(best.length, count);
  }
  return best.map(({ node }) => node);
}

/** Below 1, and lower for a node with more facts: it settles ties between names. */
const obscurity = (graph: KnowledgeBase, node: number) =>
  1 / (2 + degree(graph.outgoing, node) + Math.log1p(degree(graph.incoming, node)));

const searchWords = (name: string) => name.split(WORD_BREAK, MOST_SEARCH_WORDS).filter(Boolean);

/** The nodes with this id, or whose names hold every word of `text`. Whole names and words come first. */
export function searchNames(graph: KnowledgeBase, text: string, count: number): number[] {
  const names = namesOf(graph);
  const wanted = foldName(text);
  const terms = searchWords(wanted);
  const id = text.trim();
  return cheapestNodes(names.length, count, (node) => {
    const name = names[node];
    if (name === wanted || graph.entities[node].id === id) return obscurity(graph, node);
    if (!terms.every((term) => name.includes(term))) return Infinity;
    const startsWords = terms.every((term) => name.startsWith(term) || name.includes(` ${term}`));
    return (startsWords ? 1 : 2) + obscurity(graph, node);
  });
}

/** The names that need the fewest changed letters to hold the words of `text`. */
export function nearestNames(graph: KnowledgeBase, text: string, count = SUGGESTIONS): number[] {
  const names = namesOf(graph);
  const terms = searchWords(foldName(text));
  return cheapestNodes(names.length, count, (node) => {
    const words = names[node].split(WORD_BREAK);
    let changes = 0;
    for (const term of terms) changes += Math.min(...words.map((word) => distance(term, word)));
    return changes + obscurity(graph, node);
  });
}

/** The label, and what tells it from a namesake's. */
const fullName = ({ label, id, description }: Entity) => `${label} (${id ?? description ?? "no description"})`;

/** What to type to choose this namesake. */
function describe(entity: Entity): string {
  const { id, description, domain } = entity;
  if (!id) return `“${fullName(entity)}”`;
  return `${quoted(id)}${(description ?? domain) ? ` (${description ?? domain})` : ""}`;
}

function nodesWhere({ entities }: KnowledgeBase, test: (entity: Entity, node: number) => boolean) {
  const nodes: number[] = [];
  entities.forEach((entity, node) => test(entity, node) && nodes.push(node));
  return nodes.length > 0 ? nodes : undefined;
}

/** The one node with this id or name. Throws InputError with suggestions if there is none, or more than one. */
export function findEntity(graph: KnowledgeBase, name: string): number {
  const folded = foldName(name);
  const nodes =
    nodesWhere(graph, (entity) => nodeKey(entity) === name) ??
    nodesWhere(graph, ({ label }) => label === name) ??
    nodesWhere(graph, (_, node) => namesOf(graph)[node] === folded) ??
    nodesWhere(graph, (entity) => fullName(entity) === name);
  if (!nodes) {
    const nearest = new Set(nearestNames(graph, name).map((node) => quoted(graph.entities[node].label)));
    throw new InputError(`The graph has no entity ${quoted(name)}. The nearest names are ${[...nearest].join(", ")}.`);
  }
  if (nodes.length === 1) return nodes[0];
  const listed = nodes.slice(0, NAMESAKES_LISTED).map((node) => describe(graph.entities[node]));
  throw new InputError(`${nodes.length} entities are named ${quoted(name)}. Give one of these: ${listed.join(", ")}.`);
}

/** The nodes' labels. Namesakes among them are followed by their ids, or else their descriptions. */
export function distinctNames({ entities }: KnowledgeBase, nodes: number[]): string[] {
  const counts = new Map<string, number>();
  for (const node of nodes) counts.set(entities[node].label, (counts.get(entities[node].label) ?? 0) + 1);
  return nodes.map((node) => (counts.get(entities[node].label)! > 1 ? fullName(entities[node]) : entities[node].label));
}
