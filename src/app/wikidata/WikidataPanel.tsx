import { askRow } from "../store/ask.ts";
import { DescribeTriples } from "./DescribeTriples.tsx";
import { FactSearch } from "./FactSearch.tsx";
import "./wikidata.css";

export default function WikidataPanel() {
  return (
    <section className="stack tight wikidata-panel" aria-label="Wikidata">
      <FactSearch onPick={askRow} />
      <DescribeTriples />
    </section>
  );
}
