import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Scores } from "../../metrics/score.ts";
import { type Tokenisation, tokenise } from "../../text/tokenisations.ts";

/** A paper's figures. Its METEOR also matches synonyms and paraphrases, and so lies about two points above ours. */
export interface PublishedScores extends Partial<Scores> {
  name: string;
  /** The tokenisation in which our scores compare with these. */
  tokenisation: Tokenisation;
  /** True if the authors tokenised in a way of their own. */
  rough?: boolean;
}

/** By the fingerprint of the test questions. */
const PUBLISHED: Record<string, PublishedScores[]> = {
  // PathQuestion, the test split of Kumar et al. 2019.
  "179a29e05e43897a": [
    { name: "JointGT (Ke et al. 2021)", tokenisation: "split", bleu4: 0.6589, meteor: 0.4825, rougeL: 0.7887 },
    { name: "Graph2Seq (Chen et al. 2020)", tokenisation: "wordpunct", bleu4: 0.6148, meteor: 0.4457, rougeL: 0.7772 },
  ],
  // SimpleQuestions, the official test split.
  c820eedb429970de: [
    { name: "Liu et al. 2019", tokenisation: "words", rough: true, bleu4: 0.4172, meteor: 0.4813, rougeL: 0.6931 },
    { name: "Elsahar et al. 2018", tokenisation: "words", rough: true, bleu4: 0.3656 },
  ],
};

/** Equal for the same questions, whatever their order, case and punctuation. */
export function fingerprint(questions: string[]): string {
  const lines = questions.map((question) => tokenise(question, "words").join(" ")).sort();
  return bytesToHex(sha256(utf8ToBytes(lines.join("\n")))).slice(0, 16);
}

/** What papers report on exactly these references, in any tokenisation. */
export const publishedOn = (references: string[]): PublishedScores[] => PUBLISHED[fingerprint(references)] ?? [];
