import { create } from "zustand";
import type { Row } from "../../../data/row.ts";
import type { CentrePicture, NodeInfo } from "../../../lab/graphExplorer.ts";
import type { Model } from "../../../lab/models.ts";
import type { Generated } from "../../../models/trace.ts";
import { messageOf } from "../../format.ts";
import { startComputeWorker } from "../../workers/clients.ts";
import { latestOnly } from "../../workers/latestOnly.ts";
import { loadGraphData } from "./graphData.ts";
import { startRun } from "./runStore.ts";

/** How many paths are asked about: the chosen edges, and then others. */
const PATHS = 4;

export type Contest = NonNullable<Generated["selection"]> & { row: Row };

export const useSelector = create<{ model?: string; contests?: Contest[]; error?: string }>(() => ({}));

const entityOf = ({ label, id, description, domain }: NodeInfo) => ({ label, id, description, domain });

/** The paths from the centre to the ends of some edges. */
export function pathsIn({ centre, edges }: CentrePicture, chosen: number[]): Row[] {
  const shown = [...new Set([...chosen, ...edges.keys()])].slice(0, PATHS);
  return shown.map((edge) => {
    const last = edges[edge];
    const isDirect = last.subject.node === centre.node;
    const hops = isDirect ? [last] : [edges.find(({ object }) => object.node === last.subject.node)!, last];
    return {
      entities: [centre, ...hops.map(({ object }) => object)].map(entityOf),
      relations: hops.map(({ relation }) => relation),
    };
  });
}

let writer: ReturnType<typeof startComputeWorker> | undefined;
let modelInWriter: Model | undefined;

export const holdContests = latestOnly(async (model: Model, rows: Row[]) => {
  try {
    const { api } = (writer ??= startComputeWorker());
    // A few rows cannot fill a GPU, and one thread leaves the other cores to training.
    if (model !== modelInWriter) await api.loadGenerator(model, { backend: "wasm", threads: 1 });
    modelInWriter = model;
    const generated = await api.generateRows(rows);
    useSelector.setState({ contests: rows.map((row, i) => ({ ...generated[i].selection!, row })), error: undefined });
  } catch (error) {
    useSelector.setState({ contests: undefined, error: messageOf(error) });
  }
});

export async function trainJointModel() {
  if (!(await loadGraphData())) return;
  useSelector.setState({ model: undefined });
  await startRun("selector", { system: "joint" });
}
