import type { DataSource } from "../../store/data.ts";
import { nameIds } from "../../wikidata/linking.ts";

export function NameIdsButton({ source }: { source: DataSource }) {
  return (
    <button type="button" className="button" onClick={() => nameIds(source)}>
      Look up the ids on Wikidata
    </button>
  );
}
