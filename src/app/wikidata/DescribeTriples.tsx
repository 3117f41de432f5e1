import { useState } from "react";
import { InputError } from "../../errors.ts";
import { parseTyped, typedIds, type Row } from "../../lab/data.ts";
import { findEntities, wantedEntities, withFound, type LinkChoices, type LinkReport } from "../../lab/wikidata.ts";
import { inputOf, useAsk } from "../store/ask.ts";
import { AmbiguousLabels } from "./AmbiguousLabels.tsx";
import { linkSummary } from "./linkSummary.ts";
import { LookUpStatus } from "./LookUpStatus.tsx";
import { useLookUp } from "./useLookUp.ts";

interface Result {
  /** The paths before the look-up, so that another choice starts from them again. */
  rows: Row[];
  /** The text that it left in the box. */
  text: string;
  report: LinkReport;
  choices: LinkChoices;
}

/** Gives the typed triples names for their ids, and their entities descriptions and domains. */
export function DescribeTriples() {
  const input = useAsk((state) => state.input);
  const [result, setResult] = useState<Result>();
  const { run, ...state } = useLookUp();
  const shown = result?.text === input.text ? result : undefined;

  const describe = (choices: LinkChoices, before?: Row[]) =>
    run(async (wikidata, signal) => {
      const ids = typedIds(input.text);
      const rows =
        before ??
        parseTyped(input.text, await wikidata.describe(ids, { signal })).map((row) => ({
          ...row,
          entities: row.entities.map((entity) => ({ ...entity, ...input.knowledge.get(entity.label) })),
        }));
      const { found, report } = await findEntities(wantedEntities(rows), wikidata, { signal, choices });
      if (report.failure) throw new InputError(report.failure);
      if (signal.aborted || useAsk.getState().input !== input) return;
      const described = withFound(rows, found).map(inputOf);
      const text = ids.length > 0 ? described.map(({ text }) => text).join("\n") : input.text;
      useAsk.setState({
        input: { text, knowledge: new Map(described.flatMap((one) => [...one.knowledge])) },
        forced: [],
      });
      setResult({ rows, text, report, choices });
    });

  return (
    <>
      <div className="cluster">
        <button type="button" className="button" onClick={() => describe(new Map())}>
          Look up the triples above
        </button>
        <LookUpStatus {...state}>
          {shown ? linkSummary(shown.report, shown.choices) : "Sends their names and ids, to describe them."}
        </LookUpStatus>
      </div>
      {shown && (
        <AmbiguousLabels
          labels={shown.report.ambiguous}
          choices={shown.choices}
          onChoose={(choices) => describe(choices, shown.rows)}
        />
      )}
    </>
  );
}
