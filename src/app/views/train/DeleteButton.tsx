import { useState } from "react";

/** Asks for a second press, since nothing brings the work back. */
export function DeleteButton({ onDelete }: { onDelete(): void }) {
  const [asked, setAsked] = useState(false);
  return (
    <button
      type="button"
      className={asked ? "button small danger" : "button small"}
      onClick={() => (asked ? onDelete() : setAsked(true))}
      onBlur={() => setAsked(false)}
    >
      {asked ? "Delete for good?" : "Delete"}
    </button>
  );
}
