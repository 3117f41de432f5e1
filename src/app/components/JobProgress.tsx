/** Long work: what it is doing, how far it is (0..1) if that is known, and the way to stop it. */
export function JobProgress({ text, share, onCancel }: { text: string; share?: number; onCancel(): void }) {
  return (
    <div className="job">
      <p className="hint">{text}</p>
      {share !== undefined && <progress value={share} aria-label={text} />}
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
