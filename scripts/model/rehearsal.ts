// Writes what fine-tuning rehearses: node scripts/model/rehearsal.ts DATA, after the shipped model is built.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openEngine } from "../../src/lab/compute.ts";
import type { Row } from "../../src/lab/data.ts";
import { readModel, SHIPPED_MODEL } from "../../src/lab/models.ts";
import { type KtgModel, ktgSystem } from "../../src/models/ktg/ktg.ts";
import { printed } from "../../src/models/printed.ts";
import { type Beam, search } from "../../src/models/search.ts";
import { END } from "../../src/models/tokens.ts";
import { randomStream, shuffled, streamKey } from "../../src/random.ts";
import { REHEARSAL_FILE, writeRehearsal } from "../../src/train/rehearsal.ts";
import { loadAsset } from "../assets.ts";
import { composeCorpus } from "../corpus/compose.ts";
import { rowsOf } from "../rows.ts";

const SEED = 1;
const [COMPOSED_ROWS, FREEBASE_ROWS] = [9000, 6000];

const path = join(process.argv[2], "simplequestions/labelled/train.tsv");
const simple = shuffled(await rowsOf(path), streamKey(SEED));
const composed = composeCorpus(SEED, COMPOSED_ROWS).train;
const model = readModel(await loadAsset(SHIPPED_MODEL)) as KtgModel;
const system = ktgSystem(model);
const engine = await openEngine({ backend: "wasm" });
const network = await engine.load(system.specs, model.weights, "infer");

/**
 * Questions drawn at the model's own odds, which teach it nothing new. Its best ones would make it ever surer, and
 * leaving out those with an unknown word would make it shorter.
 */
async function withDrawnQuestions(facts: Row[]): Promise<Row[]> {
  const random = randomStream(streamKey(SEED, "draw"));
  const beams = facts.map((_, source): Beam => ({ kind: "free", source, size: 1, random }));
  const found = await system.decode(network, system.read(facts), (expand) => search(expand, beams));
  return facts.flatMap((row, i) => {
    const [{ tokens }] = found[i];
    if (!tokens.includes(END)) return [];
    return { ...row, question: printed(tokens, row, model.vocabulary.casing) };
  });
}

// Only the names of Freebase's relations are public data: the entities are made up, and the model writes the questions.
const facts = simple.slice(0, FREEBASE_ROWS).map(({ relations }, i) => ({
  entities: composed[i].entities.slice(0, 2).map(({ label }) => ({ label })),
  relations,
}));
writeFileSync(join("public", REHEARSAL_FILE), writeRehearsal([...composed, ...(await withDrawnQuestions(facts))]));
engine.close();
