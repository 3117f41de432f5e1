import type { OpenGraph } from "../graphStore.ts";
import { ExportCard } from "./ExportCard.tsx";
import { FineTuneCard } from "./FineTuneCard.tsx";
import { GenerateCard } from "./GenerateCard.tsx";
import "./pairs.css";
import { ReviewCard } from "./ReviewCard.tsx";

export function PairsPanel({ graph }: { graph: OpenGraph }) {
  return (
    <div className="pairs-layout">
      <GenerateCard graph={graph} />
      <div className="stack">
        <ReviewCard graph={graph} />
        <div className="columns pairs-results">
          <FineTuneCard graph={graph} />
          <ExportCard />
        </div>
      </div>
    </div>
  );
}
