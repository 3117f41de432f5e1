import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

export type Experiment = "typed" | "untyped" | "rewarded";

export type BorrowedView = "ask" | "train";

interface TourState {
  /** Absent while the tour is closed. */
  stop?: number;
  /** The names of the runs that the tour started. */
  runNames: Partial<Record<Experiment, string>>;
  /** Each view's state as the tour found it, and as it last left it. */
  borrowed: Partial<Record<BorrowedView, { found: string; left: string }>>;
  /** The data set that was loaded before the tour took the starter set. */
  dataName?: string;
}

/** It outlasts a reload, as its runs do. */
export const useTour = create<TourState>()(
  persist((): TourState => ({ runNames: {}, borrowed: {} }), {
    name: "ktg-tour",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export async function openTour() {
  const { goToStop } = await import("./stops.tsx");
  useTour.setState({ runNames: {} });
  await goToStop(0);
}
