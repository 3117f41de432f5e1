import type { QuestionPair } from "../../../lab/grammar.ts";

export const EXAMPLES: { name: string; pair: QuestionPair; lesson: string }[] = [
  {
    name: "Synonyms",
    pair: {
      a: "Which movie did Greta Gerwig direct?",
      b: "What film did Greta Gerwig direct?",
      subject: "Greta Gerwig",
    },
    lesson:
      "To BLEU and ROUGE-L, “movie” is a wrong word. DPTS sees a similar word in the same role, and scores higher.",
  },
  {
    name: "Reworded",
    pair: { a: "Which writer created Dune?", b: "What author wrote Dune?", subject: "Dune" },
    lesson: "Only the name is shared, so BLEU and ROUGE-L are low. The trees have one shape, and DPTS rewards that.",
  },
  {
    name: "Wrong verb",
    pair: {
      a: "In which year did Marie Curie marry?",
      b: "In which year did Marie Curie die?",
      subject: "Marie Curie",
    },
    lesson: "One word in seven differs, which BLEU and ROUGE-L barely notice. It is the tree’s root, so DPTS falls.",
  },
  {
    name: "Wrong noun",
    pair: {
      a: "What is the population of Peru?",
      b: "What is the anthem of Peru?",
      subject: "Peru",
    },
    lesson: "The shared words are common ones. DPTS weighs words by their rarity, so the one that differs decides.",
  },
  {
    name: "Blind spot",
    pair: { a: "Who is the father of Mozart?", b: "Who is the mother of Mozart?", subject: "Mozart" },
    lesson: "Opposites have similar word vectors. DPTS takes “father” for “mother”, and is fooled worse than BLEU.",
  },
];
