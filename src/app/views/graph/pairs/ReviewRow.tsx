import { useState, type KeyboardEvent } from "react";
import { FLAGS, LIMITS } from "../../../../lab/pairs/pair.ts";
import type { ListedPair, Verdict } from "../../../../lab/pairs/pairList.ts";
import { shortRelation, formatCount } from "../../../format.ts";
import { revertReview } from "./reviewActions.ts";

interface ReviewRowProps {
  pair: ListedPair;
  onReview(verdict: Verdict): Promise<void>;
  /** Moves the focus by so many rows. */
  onMove(rows: number): void;
}

interface Draft {
  text: string;
  isTyping: boolean;
  /** The question from before this typing, and the verdict that restores it. */
  saved: { text: string; verdict: Verdict };
}

function Badges({ pair: { flags, reviewed, removed, original, question } }: { pair: ListedPair }) {
  if (removed) return <span className="badge">left out</span>;
  return (
    <>
      {reviewed && (
        <span className="badge">{!original ? "reviewed" : original === question ? "approved" : "edited"}</span>
      )}
      {flags.map((flag) => (
        <span key={flag} className="badge flag" title={`This question ${FLAGS[flag].meaning}.`}>
          {FLAGS[flag].name}
        </span>
      ))}
    </>
  );
}

export function ReviewRow({ pair, onReview, onMove }: ReviewRowProps) {
  // What is typed shows at once, and is saved behind it.
  const [draft, setDraft] = useState<Draft>();
  const { row, question, answers, answerCount, reviewed, removed } = pair;
  const path = [row.entities[0].label, ...row.relations.map(shortRelation)].join(" › ");
  const more = answerCount > answers.length ? ` and ${formatCount(answerCount - answers.length)} more` : "";
  const answerText = answers.join(" · ") + more;

  function type(text: string) {
    // `pair` is out of date until the previous edit has been saved.
    const before = draft?.saved ?? { text: question, verdict: reviewed ? { question } : "undo" };
    setDraft({ text, saved: before, isTyping: true });
    void onReview(text.trim() ? { question: text } : before.verdict);
  }

  async function endTyping(isCancelled: boolean) {
    if (!draft?.isTyping) return;
    const saved = isCancelled ? draft.saved : { text: draft.text, verdict: { question: draft.text } };
    const finalDraft = { text: saved.text, saved, isTyping: false };
    setDraft(finalDraft);
    await onReview(saved.verdict);
    setDraft((current) => (current === finalDraft ? undefined : current));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    if (event.key === "Escape" && draft?.isTyping) {
      event.stopPropagation();
      return void endTyping(true);
    }
    const rows = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!rows) return;
    event.preventDefault();
    if (event.key === "Enter" && !removed && !draft) void onReview({ question });
    onMove(rows);
  }

  return (
    <div className="review-row" data-removed={removed}>
      <textarea
        aria-label={`Question for ${path}`}
        rows={1}
        maxLength={LIMITS.characters}
        readOnly={removed}
        value={draft?.text ?? question}
        onChange={({ target }) => type(target.value)}
        onBlur={() => endTyping(!draft?.text.trim())}
        onKeyDown={onKeyDown}
      />
      <p className="review-facts">
        <Badges pair={pair} />
        <span className="truncate" title={`${path} › ${answerText}`}>
          <bdi>{path}</bdi> › <bdi className="review-answers">{answerText}</bdi>
        </span>
      </p>
      <div className="review-actions">
        <button
          type="button"
          className="button quiet small"
          disabled={removed}
          onClick={() => (reviewed ? revertReview(pair.key, path) : onReview({ question }))}
        >
          {reviewed ? "Revert" : "Approve"}
        </button>
        <button type="button" className="button quiet small" onClick={() => onReview(removed ? "undo" : "remove")}>
          {removed ? "Restore" : "Leave out"}
        </button>
      </div>
    </div>
  );
}
