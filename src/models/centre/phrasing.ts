import { isDate } from "../../data/knowledgeBaseLiterals.ts";
import { articleFor, withArticle } from "../../text/article.ts";
import type { WordType } from "../../text/goldTypes.ts";
import { isParticiple, isTime } from "./lexicon.ts";
import { sharedWith, type Constraint, type Query } from "./query.ts";
import type { TypedGraph } from "./types.ts";

/** A stretch of a question. */
export interface Phrase {
  text: string;
  type: WordType;
}

/** Two numbers, as in "14 March 1879" or "1879-03-14", and not "March 1879" or "1879-03". */
const NAMES_A_DAY = /\d\D+\d+\D+\d|[a-z].*\d\D+\d|\d\D*[a-z]\D*\d/i;

const ordinary = (text: string): Phrase => ({ text, type: "ordinary" });
const relationPhrase = (text: string): Phrase => ({ text, type: "relation" });
const pronoun = (type?: string) => (type === "person" ? "who" : "that");

/** "was born in" and "Shanghai", said of a subject of this type. */
function verbPhrase(graph: TypedGraph, { relation, value }: Constraint, subjectType?: string): Phrase[] {
  const wording = graph.wording(relation);
  const entity = graph.entities[value];
  let verb = (subjectType === "person" && wording.verbOfPerson) || wording.verb;
  if (isTime(entity, graph.relations[relation])) {
    // Nobody founded 1976.
    if (isParticiple(verb) && !verb.includes(" ")) verb = `${subjectType === "person" ? "" : "was "}${verb} in`;
    if (isDate(entity.label) && NAMES_A_DAY.test(entity.label)) verb = verb.replace(/ in$/, " on");
  }
  verb = verb.replace(/ a$/, ` ${articleFor(entity.label)}`);
  return [relationPhrase(verb), { text: entity.label, type: "entity" }];
}

/** "has a wife", or for a verb "was educated at a university". */
function unnamedNeighbour(graph: TypedGraph, relation: number, type?: string): Phrase[] {
  const { noun, verb, typedAsVerb } = graph.wording(relation);
  if (noun && (!typedAsVerb || type === "person")) return [relationPhrase(`has ${withArticle(noun)}`)];
  const something = type === "person" ? "someone" : type ? withArticle(type) : "something";
  return [relationPhrase(verb.replace(/ a$/, "")), ordinary(something)];
}

function clause(graph: TypedGraph, query: Query, constraint: Constraint, answerType?: string): Phrase[] {
  if (!constraint.via) return verbPhrase(graph, constraint, answerType);
  const type = graph.typeOf(constraint.via.node);
  const neighbour = unnamedNeighbour(graph, constraint.via.relation, type);
  if (!sharedWith(graph, query, constraint)) {
    return [...neighbour, ordinary(pronoun(type)), ...verbPhrase(graph, constraint, type)];
  }
  const { same, noun } = graph.wording(constraint.relation);
  if (noun) return [...neighbour, relationPhrase(same ?? `with the same ${noun}`)];
  return [...neighbour, ordinary(pronoun(type)), ...verbPhrase(graph, constraint, type), ordinary("too")];
}

/** Direct constraints come first, since "and" after "a wife who" is about the wife. A shared value follows its own. */
function inSpokenOrder(graph: TypedGraph, query: Query): Query {
  const groups = query
    .filter((constraint) => !sharedWith(graph, query, constraint))
    .map((first) => [first, ...query.filter((other) => sharedWith(graph, query, other) === first)]);
  const lateness = (group: Query) => (group[0].via ? 2 : Number(group.length > 1));
  return groups.sort((a, b) => lateness(a) - lateness(b)).flat();
}

/** A query in words, without the final "?". It asks for something of the type of `answer`. */
export function phraseQuery(graph: TypedGraph, query: Query, answer: number): Phrase[] {
  const type = graph.typeOf(answer);
  const opening: Phrase[] = [{ text: type === "person" ? "Who" : type ? "Which" : "What", type: "interrogative" }];
  if (type && type !== "person") opening.push(ordinary(type));
  const clauses = inSpokenOrder(graph, query).map((constraint) => clause(graph, query, constraint, type));
  return [...opening, ...clauses.flatMap((phrases, i) => (i > 0 ? [ordinary("and"), ...phrases] : phrases))];
}

export const printPhrases = (phrases: Phrase[]): string => `${phrases.map(({ text }) => text).join(" ")}?`;
