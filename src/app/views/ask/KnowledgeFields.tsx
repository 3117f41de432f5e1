import type { Row } from "../../../data/row.ts";
import { KNOWLEDGE_ROWS } from "../../charts/PathChart.tsx";
import type { PathLayout } from "../../charts/pathItems.ts";
import { editEntity, useAsk } from "../../store/ask.ts";

const { fields, top, height, step, inset } = KNOWLEDGE_ROWS;

/** Text boxes that lie over each entity's description and domain in the picture of the path. */
export function KnowledgeFields({ row, path }: { row: Row; path: PathLayout }) {
  const { input, hidden } = useAsk();
  return row.entities.map(({ label }, index) => {
    const box = path.boxes[2 * index];
    const unread = {
      description: hidden.includes("descriptions"),
      domain: hidden.includes("answerType") && index === row.relations.length,
    };
    return fields.map((field, line) => (
      <input
        key={`${index} ${field}`}
        className="knowledge-field"
        style={{ left: box.x + inset, width: box.width - 2 * inset, top: top + line * step, height }}
        value={input.knowledge.get(label)?.[field] ?? ""}
        placeholder={field === "domain" ? "type" : field}
        aria-label={`${field === "domain" ? "Type" : "Description"} of ${label}`}
        maxLength={2000}
        disabled={unread[field]}
        onChange={(event) => editEntity(label, { [field]: event.target.value || undefined })}
      />
    ));
  });
}
