import type { ReactNode } from "react";
import type { Row } from "../../data/row.ts";
import { formatScore } from "../format.ts";
import { bestValidation } from "../runs/progress.ts";
import type { RunRecord } from "../runs/runRecord.ts";
import { chooseModel, compareWith, sendToAsk } from "../store/ask.ts";
import { SHIPPED_NAME } from "../store/models.ts";
import { goTo } from "../store/navigation.ts";
import { loadSavedWork, showRunsError } from "../store/runs.ts";
import { borrowView } from "./borrowing.ts";
import { isFinished, runOf } from "./experiments.ts";
import { useTour, type Experiment } from "./tourState.ts";

export interface Stop {
  title: string;
  text: ReactNode;
  /** Sets the scene. */
  arrive(): void;
  /** A run that the stop makes. Its `result` replaces the text, and holds no figure that was not measured. */
  experiment?: { name: Experiment; button: string; result(run: RunRecord): string };
}

/** No row of the starter set has this relation. */
const UNSEEN_RELATION: Row = { entities: [{ label: "Mars" }, { label: "Phobos" }], relations: ["moon"] };

const FIRST_FACT: Row = { entities: [{ label: "Brazil" }, { label: "Portuguese" }], relations: ["official language"] };

const bleuOf = (run: RunRecord | undefined) => formatScore((run && bestValidation(run.progress)?.bleu4) ?? 0);

function ask(row: Row, model = SHIPPED_NAME, beside?: string) {
  borrowView("ask", () => {
    chooseModel(model);
    compareWith(beside);
    sendToAsk(row);
  });
}

export const STOPS: Stop[] = [
  {
    title: "A fact becomes a question",
    text: (
      <>
        Before each word, the model picks its type. It copies <b data-type="entity">entity</b> and{" "}
        <b data-type="relation">relation</b> words from the fact, and finds the{" "}
        <b data-type="interrogative">interrogative</b> and the ordinary words itself. Next you train such a model.
      </>
    ),
    arrive: () => ask(FIRST_FACT),
  },
  {
    title: "Watch a model learn",
    text: "A new model starts from random weights and reads about 1,000 questions of the starter set. Under “Watch it learn”, babble turns into questions while the loss falls.",
    arrive: () => goTo("train"),
    experiment: {
      name: "typed",
      button: "Train a model",
      result: (run) =>
        `It reached a BLEU-4 of ${bleuOf(run)} out of 100, on questions that it was not trained on. Drag the slider back to see what it wrote on the way.`,
    },
  },
  {
    title: "Take the word types away",
    text: "Now the same training, with one change: this model picks no type, so it has no way to copy a relation’s words. Its curves are drawn over the first model’s.",
    arrive: () => goTo("train"),
    experiment: {
      name: "untyped",
      button: "Train without word types",
      result: (run) =>
        `BLEU-4 is ${bleuOf(run)} without types, and ${bleuOf(runOf("typed"))} with them. But these questions use relations that both have learnt. What about a new one?`,
    },
  },
  {
    title: "See what breaks",
    text: "Neither model has met the relation “moon”. The first can copy the word from the fact. The second cannot, so it falls back on a question that it knows. Try a relation of your own.",
    arrive: () => ask(UNSEEN_RELATION, runOf("typed")?.name, runOf("untyped")?.name),
  },
  {
    title: "Reward good grammar",
    text: "Last, the first model is fine-tuned on its own attempts. It writes each question twice, and moves towards the one whose dependency tree is more like the gold question’s.",
    arrive: () => goTo("train"),
    experiment: {
      name: "rewarded",
      button: "Fine-tune with the tree reward",
      result({ progress: { validations } }) {
        const [before, after] = [validations[0], validations.at(-1)].map((event) => formatScore(event?.reward ?? 0));
        return `The tree reward went from ${before} to ${after} on validation questions. Expect little from so short a run: this stage only polishes. Press Step to see inside one such update, with both attempts and their trees.`;
      },
    },
  },
  {
    title: "Your turn",
    text: (
      <>
        Your runs stay in Train and their models in Ask, and Finish brings back your own data and settings.{" "}
        <a href="#grammar">Grammar</a> shows how the reward compares two trees. Drop your own questions on{" "}
        <a href="#data">Data</a>, or your own facts on <a href="#graph">Graph</a>.
      </>
    ),
    arrive: () => goTo("train"),
  },
];

/** Later stops build on the runs of earlier ones, so the tour goes back to any whose run has been deleted. */
export async function goToStop(wanted: number) {
  await loadSavedWork().catch(showRunsError);
  const stop = STOPS.findIndex(
    ({ experiment }, index) => index === wanted || (experiment && !isFinished(runOf(experiment.name))),
  );
  useTour.setState({ stop });
  STOPS[stop].arrive();
}
