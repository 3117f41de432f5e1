import { JobProgress } from "../components/JobProgress.tsx";
import type { JobStatus } from "../store/job.ts";
import { usePause } from "./client.ts";
import { stopLinking } from "./linking.ts";

export function LinkingProgress({ text, share }: JobStatus) {
  return <JobProgress text={usePause() ?? text} share={share} onCancel={stopLinking} />;
}
