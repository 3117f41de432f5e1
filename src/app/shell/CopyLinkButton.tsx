import { useEffect, useState } from "react";
import { Icon } from "../components/Icon.tsx";
import { writeLink } from "../store/link.ts";

const MESSAGE_MS = 4000;

async function copyLink(): Promise<string> {
  if (!writeLink()) return "This is too much text for a link. Shorten it, then try again.";
  try {
    await navigator.clipboard.writeText(location.href);
    return "Link copied. It holds what you typed, but no file or model.";
  } catch {
    return "The browser keeps this page from the clipboard. Copy the link from the address bar.";
  }
}

export function CopyLinkButton() {
  const [message, setMessage] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setMessage(""), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);
  return (
    <>
      <button
        type="button"
        className="button quiet"
        aria-label="Copy a link to this view"
        title="Copy a link to this view"
        onClick={async () => setMessage(await copyLink())}
      >
        <Icon name="link" />
      </button>
      <p className="toast" aria-live="polite">
        {message}
      </p>
    </>
  );
}
