// Prints the parser's attachment scores and the kernel's speed: node scripts/grammar/measure.ts DATA_FOLDER [dev]
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { openData } from "../../src/data/openData.ts";
import { loadGrammar } from "../../src/grammar/grammar.ts";
import { typeQuestion } from "../../src/text/goldTypes.ts";
import { printAttachment } from "./attachment.ts";

const [folder, split] = process.argv.slice(2);
const grammar = await loadGrammar((path) => readFile(join("public", path)));
printAttachment(grammar, join(folder, "treebanks"), split === "dev" ? "dev" : "test");

/** Each pair costs two parses and three kernels. The figure is the median of five passes, in CPU time. */
async function timePairs(name: string) {
  const { rows } = await openData([{ name, bytes: readFileSync(join(folder, name)) }]);
  const questions = rows.slice(0, 5000).map((row) => typeQuestion(row.question!, row.entities[0].label, []).tokens);
  const scorer = grammar.scorer(undefined, { cacheSize: 0 });
  const rates = Array.from({ length: 5 }, () => {
    const start = process.cpuUsage();
    questions.forEach((question, i) => scorer.dpts(question, questions.at(i - 1)!));
    const { user, system } = process.cpuUsage(start);
    return Math.round(questions.length / ((user + system) / 1e6));
  });
  const tokens = Number((questions.flat().length / questions.length).toFixed(1));
  return { "tokens a question": tokens, "pairs a second": rates.sort((a, b) => a - b)[2] };
}

console.table({
  SimpleQuestions: await timePairs("simplequestions/labelled/valid.tsv"),
  PathQuestion: await timePairs("pathquestion/standard/valid.txt"),
});
