// Trains the tagger and parser: node scripts/grammar/trainParser.ts TREEBANK_FOLDER
import { writeFileSync } from "node:fs";
import { Search } from "../../src/grammar/parser/beam.ts";
import { labelArcs } from "../../src/grammar/parser/labeller.ts";
import { Lexicon } from "../../src/grammar/parser/lexicon.ts";
import { Parser } from "../../src/grammar/parser/parser.ts";
import { PARSER_FILE, writeParser } from "../../src/grammar/parser/parserFile.ts";
import { proposeTags } from "../../src/grammar/parser/tagger.ts";
import { RELATIONS, TAGS } from "../../src/grammar/parser/tags.ts";
import { randomStream, shuffled, streamKey } from "../../src/random.ts";
import { printAttachment } from "./attachment.ts";
import { buildLexicon } from "./buildLexicon.ts";
import { makeExample, type Example } from "./examples.ts";
import { loadGlove } from "./glove.ts";
import { makeQuestions } from "./madeQuestions.ts";
import { goldMoves, Perceptron, quantisedMean } from "./perceptron.ts";
import { isQuestion, opensAsQuestion, readChildes, readTreebank } from "./treebanks.ts";

const FOLDS = 4;
const EPOCHS = { tagger: 4, arcs: 9, labeller: 4 };
/** Runs over differently drawn epochs are averaged into one table, which costs nothing when parsing. */
const RUNS = { tagger: 2, arcs: 4, labeller: 3 };

const folder = process.argv[2];
const ewt = readTreebank(folder, "en_ewt-ud-train.conllu.gz");
const atis = readTreebank(folder, "en_atis-ud-train.conllu");

/** How often an epoch shows each sentence, on average. ATIS repeats itself and departs most from EWT's conventions. */
const sources = [
  { sentences: ewt.filter((sentence) => !isQuestion(sentence)), weight: 1 },
  { sentences: ewt.filter(isQuestion), weight: 2.5 },
  { sentences: readChildes(folder).train, weight: 0.6 },
  { sentences: atis.filter(opensAsQuestion), weight: 0.25 },
  { sentences: makeQuestions(20_000, ewt), weight: 0.08 },
];
const table = buildLexicon(loadGlove(), ewt);
const lexicon = new Lexicon(table);

function* examples(task: keyof typeof EPOCHS, run: number): Generator<[example: Example, fold: number]> {
  for (let epoch = 0; epoch < EPOCHS[task]; epoch++) {
    const random = randomStream(streamKey(task, run, epoch));
    const drawn = sources.flatMap(({ sentences, weight }) =>
      sentences.flatMap((sentence, i) => {
        // Folds are runs of sentences, so that a held-out fold has documents, and names, of its own.
        const fold = Math.floor(i / 100) % FOLDS;
        return Array.from({ length: Math.floor(weight + random()) }, () => ({ sentence, fold }));
      }),
    );
    for (const { sentence, fold } of shuffled(drawn, streamKey(task, run, epoch, "order"))) {
      yield [makeExample(lexicon, sentence, random), fold];
    }
  }
  console.error(`Trained the ${task} (${(process.cpuUsage().user / 1e6).toFixed(0)} s so far)`);
}

const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));

function trainTagger(run: number, heldOutFold?: number): Float32Array {
  const perceptron = new Perceptron(21);
  for (const [{ words, names, tags }, fold] of examples("tagger", run)) {
    if (fold !== heldOutFold) proposeTags(perceptron.weights, words, names, perceptron.teacher(tags, TAGS.length));
  }
  return perceptron.averaged();
}

// All taggers share one scale, because the parser reads the gaps between their scores.
const asTagger = (runs: Float32Array[]) => quantisedMean(runs, 1.5, 1);

// Arcs and relations are learned from the tags of a tagger that has not seen the sentence, mistakes and all.
const foldTaggers = times(FOLDS, (fold) => asTagger([trainTagger(0, fold)]));

function trainArcs(run: number): Float32Array {
  const perceptron = new Perceptron(22);
  for (const [example, fold] of examples("arcs", run)) {
    const candidates = proposeTags(foldTaggers[fold], example.words, example.names);
    perceptron.learnTree(new Search(perceptron.weights, example.words, candidates), goldMoves(example, candidates));
  }
  return perceptron.averaged();
}

function trainLabeller(run: number): Float32Array {
  const perceptron = new Perceptron(21);
  const random = randomStream(streamKey("gold tags", run));
  for (const [{ words, names, heads, tags, relations }, fold] of examples("labeller", run)) {
    // The parser mends many of the tagger's mistakes, so half the sentences come with their gold tags.
    const seen = random() < 0.5 ? tags : proposeTags(foldTaggers[fold], words, names).map(([best]) => best.tag);
    labelArcs(perceptron.weights, words, { heads, tags: seen }, perceptron.teacher(relations, RELATIONS.length));
  }
  return perceptron.averaged();
}

const model = {
  lexicon: table,
  tagger: asTagger(times(RUNS.tagger, trainTagger)),
  arcs: quantisedMean(times(RUNS.arcs, trainArcs), 1, 0),
  labeller: quantisedMean(times(RUNS.labeller, trainLabeller), 1, 1),
};
writeFileSync(`public/${PARSER_FILE}`, writeParser(model));
printAttachment(new Parser(model), folder, "dev");
