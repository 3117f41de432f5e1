import { useMemo, useState } from "react";
import { Card } from "../../components/Card.tsx";
import { CsvButton } from "../../components/CsvButton.tsx";
import { PathText } from "../../components/PathText.tsx";
import { TypedWords, WordTypeLegend } from "../../components/TypedWords.tsx";
import { usePagedList } from "../../components/usePagedList.ts";
import { formatCount, plural } from "../../format.ts";
import { sendToAsk } from "../../store/ask.ts";
import type { LoadedData } from "../../store/data.ts";
import { dataWorker } from "../../workers/clients.ts";
import type { RowFilter } from "../../workers/data.worker.ts";
import { SPLIT_TITLES } from "./splitTitles.ts";

const ROW_HEIGHT = 58;

async function fetchPages(filter: RowFilter, start: number, end: number) {
  const { rows, ...place } = await dataWorker().listRows(filter, start, end);
  return { ...place, items: rows };
}

export function RowList({ loaded }: { loaded: LoadedData }) {
  const [chosen, setFilter] = useState<RowFilter>({ search: "", split: "all" });
  const hasSplits = loaded.summary.questions > 0;
  // Other data gives a new filter, which starts the list again.
  const filter = useMemo<RowFilter>(
    () => (loaded.summary.questions > 0 ? { ...chosen } : { ...chosen, split: "all" }),
    [chosen, loaded],
  );
  const { scroller, total, listed, isEmpty, height, rows } = usePagedList({
    fetchPages,
    filter,
    rowHeight: ROW_HEIGHT,
  });

  const cut = total > listed ? `, the first ${formatCount(listed)} listed` : "";
  const controls = (
    <>
      <input
        type="search"
        aria-label="Search rows"
        placeholder="Search rows"
        value={filter.search}
        onChange={(event) => setFilter({ ...filter, search: event.target.value })}
      />
      {hasSplits && (
        <select
          aria-label="Split to list"
          value={filter.split}
          onChange={(event) => setFilter({ ...filter, split: event.target.value as RowFilter["split"] })}
        >
          {Object.entries({ all: "All splits", ...SPLIT_TITLES }).map(([split, title]) => (
            <option key={split} value={split}>
              {title}
            </option>
          ))}
        </select>
      )}
      <CsvButton name="Rows" rows={() => dataWorker().rowTable(filter)} />
    </>
  );
  return (
    <Card title="Rows" actions={controls}>
      <div className="card-heading">
        <p className="hint">
          {plural(total, "row")}
          {cut}. Click one to ask the model about it.
        </p>
        {hasSplits && <WordTypeLegend />}
      </div>
      <div className="row-list" ref={scroller}>
        {isEmpty && <p className="empty">No row matches.</p>}
        <ul className="plain-list" style={{ height }}>
          {rows.map(({ index, item, attributes }) => (
            <li key={index} {...attributes}>
              {item && (
                <button type="button" onClick={() => sendToAsk(item.row)}>
                  {item.row.question && (
                    <span className="truncate row-question">
                      <TypedWords question={`${item.words.map(({ text }) => text).join(" ")}?`} words={item.words} />
                    </span>
                  )}
                  <span className="truncate row-path">
                    <PathText row={item.row} />
                  </span>
                </button>
              )}
            </li>
          ))}
        </ul>
      </div>
    </Card>
  );
}
