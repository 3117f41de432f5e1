import type { KnowledgeBase } from "./knowledgeBase.ts";

/** All that a subject leads to by one sequence of relations. */
export interface PathGroup {
  relations: number[];
  /** One such path, from the subject on. */
  nodes: number[];
  /** The ends of all such paths. The end of `nodes` comes first. */
  ends: number[];
}

export interface PathRules {
  hops: number;
  usesRelation(relation: number): boolean;
  /** A literal ends a path, and never joins two facts. */
  isLiteral(node: number): boolean;
}

/** The nodes that are reached after some hops, each with the nodes from which it was reached. */
type Layer = Map<number, number[]>;

/** The layer that each relation leads to, in the order of the relations. */
function nextLayers({ outgoing }: KnowledgeBase, from: number[], { usesRelation }: PathRules): [number, Layer][] {
  const layers = new Map<number, Layer>();
  for (const node of from) {
    for (let at = outgoing.starts[node]; at < outgoing.starts[node + 1]; at++) {
      const [relation, far] = [outgoing.relations[at], outgoing.nodes[at]];
      if (!usesRelation(relation)) continue;
      if (!layers.has(relation)) layers.set(relation, new Map());
      const layer = layers.get(relation)!;
      if (!layer.get(far)?.push(node)) layer.set(far, [node]);
    }
  }
  return [...layers].sort(([a], [b]) => a - b);
}

/** A path from the subject that ends with `tail` and passes no node twice. Going backwards meets no dead end. */
function pathEndingIn(subject: number, layers: Layer[], tail: number[]): number[] | undefined {
  if (tail[0] === subject) return undefined;
  if (tail.length === layers.length) return [subject, ...tail];
  for (const earlier of layers[layers.length - tail.length].get(tail[0])!) {
    const path = tail.includes(earlier) ? undefined : pathEndingIn(subject, layers, [earlier, ...tail]);
    if (path) return path;
  }
}

function examplePath(subject: number, layers: Layer[], ends: number[]): number[] | undefined {
  for (const end of ends) {
    const path = pathEndingIn(subject, layers, [end]);
    if (path) return path;
  }
  // A fact may be about its own subject.
  return layers.length === 1 ? [subject, subject] : undefined;
}

/**
 * The paths of exactly `rules.hops` from `subject`, one group for each sequence of relations. A sequence whose every
 * path goes in a circle, such as the spouse of a spouse, is left out.
 */
export function pathsFrom(graph: KnowledgeBase, subject: number, rules: PathRules): Generator<PathGroup> {
  function* extend(from: number[], relationsSoFar: number[], layersSoFar: Layer[]): Generator<PathGroup> {
    for (const [relation, layer] of nextLayers(graph, from, rules)) {
      const relations = [...relationsSoFar, relation];
      const layers = [...layersSoFar, layer];
      const reached = [...layer.keys()];
      if (relations.length < rules.hops) {
        const onward = reached.filter((node) => !rules.isLiteral(node));
        yield* extend(onward, relations, layers);
        continue;
      }
      const nodes = examplePath(subject, layers, reached);
      if (nodes) yield { relations, nodes, ends: [nodes.at(-1)!, ...reached.filter((end) => end !== nodes.at(-1))] };
    }
  }
  return extend([subject], [], []);
}
