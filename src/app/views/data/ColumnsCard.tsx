import { useEffect, useRef, useState } from "react";
import type { DataFile, TablePreview } from "../../../data/dataset.ts";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { Checkbox } from "../../components/fields.tsx";
import { changed, choiceFor } from "../../store/changedSource.ts";
import { openSource, type DataSource } from "../../store/data.ts";

/** A table whose columns the user is to choose, with its present reading if it has one. */
export interface TableToChoose extends Partial<Pick<DataFile, "columns" | "format">> {
  name: string;
  preview: TablePreview;
}

const CORE = ["subject", "relation", "object"];
const knowledgeOf = (role: string) => ["description", "domain", "id"].map((field) => `${role}_${field}`);
const FIELDS = [
  ...CORE,
  "question",
  "answers",
  ...["subject", "object"].flatMap(knowledgeOf),
  ...[2, 3, 4, 5].flatMap((hop) => [`relation${hop}`, `object${hop}`]),
];

function firstChoice({ preview, columns, format = "" }: TableToChoose) {
  const width = Math.max(...preview.rows.map((cells) => cells.length));
  const guess = preview.fields ?? (width === 2 ? ["subject", "object"] : CORE);
  const isOfFacts = columns?.some(({ field }) => field?.startsWith("subject"));
  return {
    fields: Array.from({ length: width }, (_, i) => (isOfFacts ? columns![i]?.field : guess[i]) ?? ""),
    hasHeader: !(preview.fields && preview.start) && !format.includes("no header"),
  };
}

function whatIsMissing(fields: string[], hasHeader: boolean): string | undefined {
  // With a header, the object's heading can stand for the relation.
  const needed = hasHeader ? ["subject", "object"] : CORE;
  const missing = needed.filter((field) => !fields.includes(field) && !fields.includes(`${field}_id`));
  return missing.length > 0 ? `Choose a column for the ${missing.join(" and the ")}.` : undefined;
}

export function ColumnsCard({ source, table, onClose }: { source: DataSource; table: TableToChoose; onClose(): void }) {
  const { name, preview } = table;
  const [{ fields, hasHeader }, setChoice] = useState(() => firstChoice(table));
  const form = useRef<HTMLDivElement>(null);
  useEffect(() => form.current?.querySelector("select")?.focus(), []);

  const missing = whatIsMissing(fields, hasHeader);
  const relationHint =
    !fields.some((field) => /^relation(_id)?$/.test(field)) &&
    `With no relation column, the relation is “${preview.rows[0][fields.indexOf("object")] ?? ""}”, the object’s heading.`;
  const choose = (column: number, field: string) =>
    setChoice({ hasHeader, fields: fields.map((other, i) => (i === column ? field : other === field ? "" : other)) });
  function apply() {
    const tables = { ...source.tables, [name]: { preview, fields, hasHeader } };
    onClose();
    void openSource(changed(source, { tables, links: undefined }), choiceFor(source));
  }
  return (
    <Card
      title="Choose the columns"
      caption={`Say what each column of ${name} holds. These are its first rows.`}
      actions={<CsvButton name="Columns" rows={() => [fields.map((field) => field || "not used"), ...preview.rows]} />}
    >
      <div className="scroll-x column-choice" ref={form}>
        <table>
          <thead>
            <tr>
              {fields.map((field, column) => (
                <td key={column}>
                  <select
                    aria-label={`Column ${column + 1}`}
                    value={field}
                    onChange={({ target }) => choose(column, target.value)}
                  >
                    {[...new Set(["", ...FIELDS, field])].map((option) => (
                      <option key={option} value={option}>
                        {option.replace("_", "’s ") || "not used"}
                      </option>
                    ))}
                  </select>
                </td>
              ))}
            </tr>
          </thead>
          <tbody>
            {preview.rows.map((cells, row) => (
              <tr key={row} className={row === 0 && hasHeader ? "headings" : undefined}>
                {fields.map((field, column) => (
                  <td key={column} className={field ? "truncate" : "truncate hint"}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {preview.start && (
        <Checkbox
          label="The first row holds headings"
          checked={hasHeader}
          onChange={(checked) => setChoice({ fields, hasHeader: checked })}
        />
      )}
      <div className="cluster">
        <button type="button" className="button primary" disabled={Boolean(missing)} onClick={apply}>
          Use these columns
        </button>
        <button type="button" className="button" onClick={onClose}>
          Cancel
        </button>
        <p className="hint">{missing ?? relationHint}</p>
      </div>
    </Card>
  );
}
