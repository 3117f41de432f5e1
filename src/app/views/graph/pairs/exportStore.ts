import { create } from "zustand";
import type { Format } from "../../../../lab/pairs/formats.ts";
import { download, fileNameOf } from "../../../components/download.ts";
import { messageOf, plural } from "../../../format.ts";
import { useGraph } from "../graphStore.ts";
import { recount } from "./pairStore.ts";

interface ExportState {
  /** Of the file being written. */
  share?: number;
  outcome?: string;
  omission?: string;
  error?: string;
}

export const useExport = create<ExportState>(() => ({}));

let current: object | undefined;

export function cancelExport() {
  current = undefined;
  useExport.setState({}, true);
}

export async function exportPairs(format: Format, withFlagged: boolean) {
  const graph = useGraph.getState().graph!;
  const { api, summary } = graph;
  const job = (current = {});
  try {
    await api.startExport(format, withFlagged);
    let step: Awaited<ReturnType<typeof api.continueExport>> = 0;
    while (typeof step === "number") {
      useExport.setState({ share: step }, true);
      step = await api.continueExport();
      if (current !== job) return;
    }
    void recount(graph);
    const { file, pairs, omission } = step;
    const isPlain = format === "csv" || format === "jsonl";
    const name = fileNameOf(`${summary.name} ${isPlain ? "pairs" : format}`, isPlain ? format : "txt");
    if (file) download(name, file);
    useExport.setState(
      { outcome: file ? `Saved ${plural(pairs, "pair")} as ${name}.` : "No pair is left to save.", omission },
      true,
    );
  } catch (error) {
    useExport.setState({ error: messageOf(error) }, true);
  }
}

useGraph.subscribe(({ graph }, before) => graph !== before.graph && cancelExport());
