import { lazy, Suspense, useDeferredValue, useEffect, type ComponentType } from "react";
import { useView, VIEW_TITLES, type View } from "../store/navigation.ts";
import { useTour } from "../tour/tourState.ts";
import { AskView } from "../views/ask/AskView.tsx";
import { DropTarget } from "./DropTarget.tsx";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Header } from "./Header.tsx";
import { UndoBar } from "./UndoBar.tsx";
import { UpdateNotice } from "./UpdateNotice.tsx";
import "./shell.css";

const VIEW_COMPONENTS: Record<View, ComponentType> = {
  ask: AskView,
  data: lazy(() => import("../views/data/DataView.tsx")),
  train: lazy(() => import("../views/train/TrainView.tsx")),
  grammar: lazy(() => import("../views/grammar/GrammarView.tsx")),
  graph: lazy(() => import("../views/graph/GraphView.tsx")),
  evaluate: lazy(() => import("../views/evaluate/EvaluateView.tsx")),
  speed: lazy(() => import("../views/speed/SpeedView.tsx")),
};

const Tour = lazy(() => import("../tour/Tour.tsx"));

export function App() {
  // A whole view is too much to draw in one task.
  const view = useDeferredValue(useView());
  const tourStop = useTour((state) => state.stop);
  useEffect(() => {
    document.title = `${VIEW_TITLES[view]} · KTG Playground`;
  }, [view]);
  const CurrentView = VIEW_COMPONENTS[view];
  return (
    <>
      <Header />
      <main className="page">
        <UpdateNotice />
        <ErrorBoundary key={view}>
          <Suspense fallback={<p className="empty">Loading {VIEW_TITLES[view]}…</p>}>
            <CurrentView />
          </Suspense>
        </ErrorBoundary>
      </main>
      <UndoBar />
      <footer className="page hint">
        Everything runs in this tab. Nothing leaves your machine but the names that you look up on Wikidata.
      </footer>
      <Suspense>{tourStop !== undefined && <Tour stop={tourStop} />}</Suspense>
      <DropTarget />
    </>
  );
}
