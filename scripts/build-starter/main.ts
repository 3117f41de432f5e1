/** Composes public/starter from the facts and phrasings beside this file: `node scripts/build-starter/main.ts`. */
import { readFileSync, writeFileSync } from "node:fs";
import { openData, SPLITS, splitData, type Entity, type Row } from "../../src/lab/data.ts";
import { randomStream, shuffled, streamKey } from "../../src/random.ts";

const SEED = 1;
const PATHS = { 2: 250, 3: 50 };
/** Typed input has labels only, so this share of the rows has nothing more. */
const BARE_SHARE = 0.35;

interface Hop {
  subject: string;
  key: string;
  object: string;
}

function readCells(name: string): string[][] {
  const lines = readFileSync(new URL(name, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => line.split("|").map((cell) => cell.trim()));
}

const relations = new Map(
  readCells("relations.txt").map(([key, wordings, domain, phrase, phrasings]) => [
    key,
    { wordings: wordings.split("; "), domain, phrase, phrasings: phrasings.split("; ") },
  ]),
);
const facts = readCells("facts.txt");
const entities = new Map(facts.map(([label, domain, description]) => [label, { label, description, domain }]));

const forwards = facts.flatMap(([subject, , , ...cells]) =>
  cells.map((cell): Hop => {
    const [key, object] = cell.split(": ");
    return { subject, key, object };
  }),
);
const backwards = forwards
  .map(({ subject, key, object }): Hop => ({ subject: object, key: `-${key}`, object: subject }))
  .filter(({ key }) => relations.has(key));

const random = randomStream(streamKey(SEED, "starter"));
const pick = <T>(items: T[]) => items[Math.floor(random() * items.length)];
const relationOf = (hop: Hop) => relations.get(hop.key)!;

/** Every path one hop longer, if its last object can be named by a phrase and the hop leads somewhere new. */
function extend(paths: Hop[][]): Hop[][] {
  return paths.flatMap((path) => {
    const last = path[path.length - 1];
    const isNew = (hop: Hop) => path.every(({ subject }) => subject !== hop.object);
    if (!relationOf(last).phrase) return [];
    return forwards.filter((hop) => hop.subject === last.object && isNew(hop)).map((hop) => [...path, hop]);
  });
}

function compose(path: Hop[], phrasing: string): Row {
  const subject = path.slice(0, -1).reduce((text, hop) => relationOf(hop).phrase.replace("_", text), path[0].subject);
  const bare = random() < BARE_SHARE;
  const entity = (label: string, domain?: string): Entity =>
    bare ? { label } : (entities.get(label) ?? { label, domain: domain || undefined });
  return {
    entities: [entity(path[0].subject), ...path.map((hop) => entity(hop.object, relationOf(hop).domain))],
    relations: path.map((hop) => pick(relationOf(hop).wordings)),
    question: phrasing.replace("_", subject),
  };
}

const twoHops = extend(forwards.map((hop) => [hop]));
const longPaths = [
  ...shuffled(twoHops, streamKey(SEED, 2)).slice(0, PATHS[2]),
  ...shuffled(extend(twoHops), streamKey(SEED, 3)).slice(0, PATHS[3]),
];
const rows = [...[...forwards, ...backwards].map((hop) => [hop]), ...longPaths].flatMap((path) =>
  relationOf(path[path.length - 1])
    // "the author of X's father" could be read two ways, so a longer path takes no phrasing with a possessive.
    .phrasings.filter((phrasing) => path.length === 1 || !phrasing.includes("_'s"))
    .map((phrasing) => compose(path, phrasing)),
);

const jsonLines = (list: Row[]) => list.map((row) => `${JSON.stringify(row)}\n`).join("");
const bytes = new TextEncoder().encode(jsonLines(shuffled(rows, streamKey(SEED, "order"))));
const splits = splitData(await openData([{ name: "starter.jsonl", bytes }]), { seed: SEED, by: "subject" });
for (const split of SPLITS) {
  writeFileSync(new URL(`../../public/starter/${split}.jsonl`, import.meta.url), jsonLines(splits[split]));
  console.log(`${split}: ${splits[split].length} rows`);
}
