import { dismissModelError, MODEL_EXTENSION, openModelFile, useModels } from "../store/models.ts";
import { FileButton } from "./FileButton.tsx";
import { Icon } from "./Icon.tsx";
import { Notice } from "./Notice.tsx";

export function OpenModelButton() {
  return (
    <FileButton pick="file" accept={MODEL_EXTENSION} onPick={([file]) => openModelFile(file)}>
      <Icon name="upload" /> Open a model
    </FileButton>
  );
}

export function ModelError() {
  const error = useModels((state) => state.error);
  return (
    error && (
      <Notice tone="error" onDismiss={dismissModelError}>
        {error}
      </Notice>
    )
  );
}
