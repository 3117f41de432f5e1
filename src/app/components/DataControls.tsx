import { dismissDataError, openSource, useData } from "../store/data.ts";
import { Select } from "./fields.tsx";
import { Notice } from "./Notice.tsx";

export function DataSetSelect({ hint }: { hint?: string }) {
  const { sources, loaded, loading } = useData();
  const options = sources.map(({ name = "" }, index): [string, string] => [String(index), name]);
  return (
    <Select
      label="Data set"
      hint={loading ? "Reading…" : hint}
      value={loaded ? String(sources.indexOf(loaded.source)) : ""}
      options={loaded ? options : [["", "None"], ...options]}
      onChange={(index) => index && openSource(sources[Number(index)])}
    />
  );
}

export function DataError() {
  const { error, loaded } = useData();
  if (!error) return null;
  return (
    <Notice tone="error" onDismiss={dismissDataError}>
      {error} {loaded && `“${loaded.summary.name}” is still loaded.`}
    </Notice>
  );
}
