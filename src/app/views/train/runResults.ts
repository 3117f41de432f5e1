import { formatCount, formatDuration, formatScore } from "../../format.ts";
import { bestValidation, rowsPerSecond } from "../../runs/progress.ts";
import type { RunRecord } from "../../runs/runRecord.ts";

/** A run's figures, by name. The scores are those of the validation whose weights it keeps. */
export function resultsOf({ progress, parameters }: RunRecord): Record<string, string> {
  const best = bestValidation(progress);
  const bleu4 = progress.feedback?.kept ? progress.feedback.after : best?.bleu4;
  return {
    "Validation BLEU-4": bleu4 === undefined ? "–" : formatScore(bleu4),
    "Validation loss": best?.loss.toFixed(2) ?? "–",
    "Validation reward": best?.reward === undefined ? "–" : formatScore(best.reward),
    Updates: formatCount(progress.step),
    Time: formatDuration(progress.seconds),
    "Rows a second": formatCount(rowsPerSecond(progress)),
    Parameters: formatCount(parameters),
  };
}
