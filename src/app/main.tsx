import "@fontsource-variable/inter";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/components.css";
import "./styles/charts.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/App.tsx";
import { keepOffline } from "./shell/UpdateNotice.tsx";
import { chooseBackend, useDevice } from "./store/device.ts";
import { loadShippedModel } from "./store/models.ts";

createRoot(document.getElementById("root")!).render(
  <StrictMode>
    <App />
  </StrictMode>,
);

// The first question comes first: the training device starts once the shipped model has arrived.
await loadShippedModel();
void import("./store/trainingActions.ts").then(({ restoreWork }) => restoreWork());
await chooseBackend(useDevice.getState().backend);
keepOffline();
