import { fromEvent } from "file-selector";
import { useEffect, useState } from "react";
import { Icon } from "../components/Icon.tsx";
import { openFiles, useData } from "../store/data.ts";
import { MODEL_EXTENSION, openModelFile, RUN_EXTENSION } from "../store/models.ts";
import { goTo, viewInUrl } from "../store/navigation.ts";

const carriesFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
const kindOf = ({ name }: File) =>
  name.endsWith(RUN_EXTENSION) ? "runs" : name.endsWith(MODEL_EXTENSION) ? "models" : "data";

async function openDropped(event: DragEvent) {
  const files = (await fromEvent(event).catch(() => undefined)) as File[] | undefined;
  if (!files) {
    useData.setState({ error: "What was dropped cannot be read. Try “Choose files”.", failed: undefined });
    return goTo("data");
  }
  if (viewInUrl() === "evaluate" && (await (await import("../views/evaluate/ratingStore.ts")).takeSheets(files)))
    return;
  const { runs = [], models = [], data = [] } = Object.groupBy(files, kindOf);
  // An empty folder goes to the reader too, which says what is wrong.
  const hasData = data.length > 0 || files.length === 0;
  // These views use both the data set and the models, so a drop there stays there.
  const staysHere = ["train", "graph", "evaluate"].includes(viewInUrl());
  if (runs.length > 0) {
    goTo("train");
    await (await import("../store/runs.ts")).importRuns(runs);
  } else if (!staysHere) goTo(hasData ? "data" : "ask");
  for (const file of models) await openModelFile(file);
  if (hasData) await openFiles(data);
}

/** Takes files and folders dropped anywhere on the page. */
export function DropTarget() {
  const [depth, setDepth] = useState(0);
  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragenter" | "dragleave" | "dragover" | "drop", handle?: (event: DragEvent) => void) => {
      const listener = (event: DragEvent) => {
        if (!carriesFiles(event)) return;
        event.preventDefault();
        handle?.(event);
      };
      window.addEventListener(type, listener, { signal: listening.signal });
    };
    // Each element that the pointer crosses sends its own enter and leave.
    on("dragenter", () => setDepth((depth) => depth + 1));
    on("dragleave", () => setDepth((depth) => Math.max(0, depth - 1)));
    on("dragover");
    on("drop", (event) => {
      setDepth(0);
      void openDropped(event);
    });
    return () => listening.abort();
  }, []);
  if (depth === 0) return null;
  return (
    <div className="drop-overlay">
      <Icon name="upload" size={36} />
      Drop data files, a folder, a model or a run
    </div>
  );
}
