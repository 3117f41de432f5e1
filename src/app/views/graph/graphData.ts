import { useEffect } from "react";
import { openSource, STARTER, useData, useLoadedData, type DataSource, type LoadedData } from "../../store/data.ts";
import { useLinking } from "../../wikidata/linking.ts";
import { connectToData } from "../../workers/clients.ts";
import { openGraph, useGraph } from "./graphStore.ts";

// Graph shows the loaded data set, except one that it has itself made for training. The starter set has a graph of its own.

/** The source that Graph has last opened, or tried to. */
let followed: DataSource | undefined;

async function follow(loaded: LoadedData) {
  const { source } = loaded;
  if (source === followed || source.made) return;
  followed = source;
  await openGraph(source === STARTER ? "starter" : await connectToData(), loaded);
}

export function useGraphOfLoadedData() {
  const loaded = useLoadedData();
  useEffect(() => void (loaded && follow(loaded)), [loaded]);
}

/** True while data is read, looked up or indexed. The graph that comes of it would end any work on the open one. */
export function useIsOpening(): boolean {
  const isReading = useData(({ status }) => Boolean(status));
  const isLinking = useLinking(({ status }) => Boolean(status));
  const isIndexing = useGraph(({ reader }) => Boolean(reader));
  return isReading || isLinking || isIndexing;
}

export function openStarter() {
  followed = undefined;
  return openSource(STARTER);
}

/** Loads JSON Lines as the data set, all of it to train on. Returns whether that worked. */
export async function loadForTraining(name: string, lines: Blob): Promise<boolean> {
  const file = new File([lines], "train.jsonl");
  const files = [{ name: file.name, file }];
  await openSource({ name, files, made: true }, { files: { [file.name]: "train" } });
  return useData.getState().loaded?.source.files === files;
}

/** Loads the open graph's data set again, if another has taken its place. Returns whether it is loaded. */
export async function loadGraphData(): Promise<boolean> {
  const { source } = useGraph.getState().graph!.data;
  const isLoaded = () => useData.getState().loaded?.source === source;
  followed = source;
  if (!isLoaded()) await openSource(source);
  return isLoaded();
}
