import { useVirtualizer } from "@tanstack/react-virtual";
import { useEffect, useMemo, useRef, useState } from "react";
import { latestOnly } from "../workers/latestOnly.ts";

const PAGE = 40;
/** Browsers cap an element's height, Firefox at about 17 million pixels. */
const MOST_PIXELS = 15_000_000;

interface Pages<Item> {
  /** The index of the first item. */
  start: number;
  items: Item[];
  total: number;
}

interface PagedList<Filter, Item> {
  /** Gives nothing if it has failed. A new function starts a new list. */
  fetchPages(filter: Filter, start: number, end: number): Promise<Pages<Item> | undefined>;
  filter: Filter;
  rowHeight: number;
  /** When this changes, the rows in view are fetched again. */
  version?: unknown;
}

/** A long list that a worker holds. Only the rows in view exist, and they are fetched a few pages at a time. */
export function usePagedList<Filter, Item>({ fetchPages, filter, rowHeight, version }: PagedList<Filter, Item>) {
  const [fetched, setFetched] = useState<Pages<Item>>();
  const scroller = useRef<HTMLDivElement>(null);
  const total = fetched?.total ?? 0;
  const listed = Math.min(total, 10_000 * Math.floor(MOST_PIXELS / rowHeight / 10_000));
  // eslint-disable-next-line react-hooks/incompatible-library -- The virtualizer's values are never memoised here.
  const virtualizer = useVirtualizer({
    count: listed,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 4,
  });
  const inView = virtualizer.getVirtualItems();
  const page = Math.floor((inView[0]?.index ?? 0) / PAGE);

  const [fetchAround, fetchLatest] = useMemo(() => {
    const fetchAround = async (filter: Filter, page: number) => {
      const pages = await fetchPages(filter, Math.max(0, page - 1) * PAGE, (page + 2) * PAGE);
      if (pages) setFetched(pages);
    };
    return [fetchAround, latestOnly(fetchAround)];
  }, [fetchPages]);
  useEffect(() => void fetchLatest(filter, page), [fetchLatest, filter, page, version]);
  useEffect(() => void scroller.current?.scrollTo(0, 0), [fetchPages, filter]);

  return {
    scroller,
    total,
    listed,
    isEmpty: fetched?.total === 0,
    height: virtualizer.getTotalSize(),
    /** `item` is absent until it has been fetched. `attributes` place its `li`. */
    rows: inView.map(({ index, start }) => ({
      index,
      item: fetched?.items[index - fetched.start],
      attributes: { style: { top: start, height: rowHeight }, "aria-posinset": index + 1, "aria-setsize": total },
    })),
    refresh: () => fetchAround(filter, page),
  };
}
