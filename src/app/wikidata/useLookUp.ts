import { useCallback, useEffect, useRef, useState } from "react";
import type { Wikidata } from "../../lab/wikidata.ts";
import { messageOf } from "../format.ts";
import { wikidata } from "./client.ts";

/** Runs one look-up at a time. A new one, or leaving the view, stops the one before. */
export function useLookUp() {
  const [state, setState] = useState<{ busy?: boolean; error?: string }>({});
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);
  const run = useCallback(async (work: (client: Wikidata, signal: AbortSignal) => Promise<void>) => {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    setState({ busy: true });
    const error = await work(await wikidata(), signal).catch(messageOf);
    if (!signal.aborted) setState({ error: error ?? undefined });
  }, []);
  return { ...state, run };
}
