import type { Row } from "../../data/row.ts";
import type { Network } from "../../engine/engine.ts";
import type { Weights } from "../../engine/parameters.ts";
import { type GenerateOptions, searchAll, toGenerated } from "../generate.ts";
import { printed, withoutEnd } from "../printed.ts";
import type { Generated } from "../trace.ts";
import { type JointParts, jointSystem } from "./network.ts";
import { select, type Verdict } from "./selector.ts";
import { type Templates, templateWriter } from "./templates.ts";

/** The joint model (Xia et al. 2019) as plain data. */
export interface JointModel extends JointParts {
  weights: Weights;
  templates: Templates;
}

/** Runs the templates and the network on each row, and lets the selector choose. */
export function jointGenerator(model: JointModel) {
  const system = jointSystem(model);
  const { casing, tokenisation } = model.vocabulary;
  const writeTemplate = templateWriter(model.templates, tokenisation);
  const seen = new Set(model.transe.relations);

  const generate = (network: Network, rows: Row[], options: GenerateOptions): Promise<Generated[]> =>
    searchAll(system, network, system.read(rows), options, (ranked, row) => {
      const written = toGenerated(system, ranked, row, options.count);
      const template = writeTemplate(row);
      const knowsPath = !ranked.leaksAnswer && row.relations.every((relation) => seen.has(relation));
      const verdict = select(template, withoutEnd(ranked.hypotheses[0]?.tokens ?? []), knowsPath);
      // A template cannot follow forced words.
      const { winner, scores }: Verdict = options.forced?.length ? { winner: "network" } : verdict;
      const selection = {
        winner,
        template: { question: printed(template.tokens, row, casing), origin: template.origin, score: scores?.template },
        network: { question: written.question, score: scores?.network },
      };
      const [question, ...others] = new Set([
        selection[winner].question,
        selection.template.question,
        written.question,
        ...written.alternatives,
      ]);
      const alternatives = others.slice(0, (options.count ?? 1) - 1);
      return {
        ...written,
        question,
        alternatives,
        leaksAnswer: winner === "network" && written.leaksAnswer,
        selection,
      };
    });
  return { system, generate };
}
