import { InvalidArgumentError, type Command } from "commander";
import type { Comparison } from "../lab/grammar.ts";
import { loadAsset } from "./assets.ts";
import { decimal, jsonOption } from "./options.ts";
import { counted, note, percent, print } from "./output.ts";

function decay(text: string): number {
  if (decimal(text) > 0 && decimal(text) <= 1) return decimal(text);
  throw new InvalidArgumentError("Give a number above 0 and at most 1.");
}

function report({ dpts, bleu, rougeL, a, b, leading, others, remainder }: Comparison): string {
  const line = (points: number, text: string) => `${percent(points).padStart(6)}  ${text}`;
  return [
    `DPTS ${percent(dpts)}  sentence BLEU ${percent(bleu)}  ROUGE-L ${percent(rougeL)}`,
    ...leading.map(({ contribution, sim, ...pair }) =>
      line(contribution, `${a[pair.a].form} ~ ${b[pair.b].form}${sim < 1 ? ` (sim ${sim.toFixed(2)})` : ""}`),
    ),
    ...(others > 0 ? [line(remainder, counted(others, "other pair"))] : []),
  ].join("\n");
}

interface KernelOptions {
  subject?: string;
  mu?: number;
  lambda?: number;
  json?: boolean;
}

export function addKernel(program: Command): void {
  program
    .command("kernel")
    .description("compare the dependency trees of two questions (DPTS), and show what each pair of words adds")
    .argument("<question>", "a question, in quotes")
    .argument("<reference>", "the question to compare it with")
    .option("--subject <name>", "read this name as one common word, as the reward does with a row's subject")
    .option("--mu <x>", "the decay for each level of a shared fragment (default: 0.6)", decay)
    .option("--lambda <x>", "the decay for each skipped child (default: 0.4)", decay)
    .addOption(jsonOption())
    .action(async (a: string, b: string, { subject, json, ...decays }: KernelOptions) => {
      const { compareQuestions, DEFAULT_DECAYS, loadGrammar } = await import("../lab/grammar.ts");
      const comparison = compareQuestions(
        await loadGrammar(loadAsset),
        { a, b, subject },
        { ...DEFAULT_DECAYS, ...decays },
      );
      if (subject && ![...comparison.a, ...comparison.b].some((token) => token.isSubject)) {
        note(`Neither question has the subject “${subject}”, so no words were joined.`);
      }
      const { dpts, tokenPairs, bleu, rougeL } = comparison;
      await print(
        json
          ? JSON.stringify({ dpts, tokenPairs, bleu, rougeL, a: comparison.a, b: comparison.b })
          : report(comparison),
      );
    });
}
