import { useState } from "react";
import { messageOf } from "../format.ts";
import { download, fileNameOf } from "./download.ts";
import { Icon } from "./Icon.tsx";

interface ExportButtonProps {
  /** What is saved. It names the button and the file. */
  name: string;
  format: "svg" | "csv";
  makeFile(): Promise<Blob>;
}

export function ExportButton({ name, format, makeFile }: ExportButtonProps) {
  const [error, setError] = useState<string>();
  async function save() {
    try {
      download(fileNameOf(name, format), await makeFile());
      setError(undefined);
    } catch (error) {
      setError(messageOf(error));
    }
  }
  const label = `Save “${name}” as ${format.toUpperCase()}`;
  return (
    <>
      <button type="button" className="button quiet small" aria-label={label} title={label} onClick={save}>
        <Icon name="download" size={14} /> {format.toUpperCase()}
      </button>
      {error && (
        <span role="alert" className="notice error">
          {error}
        </span>
      )}
    </>
  );
}
