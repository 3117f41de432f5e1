/// <reference types="vite-plugin-pwa/vanillajs" />
import { registerSW } from "virtual:pwa-register";
import { create } from "zustand";
import { Notice } from "../components/Notice.tsx";

/** Storing the site downloads all of it, which must not hold up the first question. */
const DELAY_MS = 3000;

const useUpdate = create<{ install?(): Promise<void> }>(() => ({}));

/** Stores the site for use offline. A newer version waits for the user's word, so that no work is cut short. */
export function keepOffline() {
  setTimeout(() => {
    const install = registerSW({ onNeedRefresh: () => useUpdate.setState({ install }) });
  }, DELAY_MS);
}

export function UpdateNotice() {
  const { install } = useUpdate();
  if (!install) return null;
  return (
    <Notice onDismiss={() => useUpdate.setState({ install: undefined })}>
      A new version of this page is ready.{" "}
      <button type="button" className="link" onClick={() => install()}>
        Reload to use it
      </button>
    </Notice>
  );
}
