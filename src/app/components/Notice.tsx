import type { ReactNode } from "react";

interface NoticeProps {
  tone?: "info" | "warning" | "error";
  onDismiss?: () => void;
  children: ReactNode;
}

export function Notice({ tone = "info", onDismiss, children }: NoticeProps) {
  return (
    <div className={`notice ${tone}`}>
      <p role={tone === "error" ? "alert" : undefined}>{children}</p>
      {onDismiss && (
        <button type="button" className="button quiet" onClick={onDismiss}>
          Dismiss
        </button>
      )}
    </div>
  );
}
