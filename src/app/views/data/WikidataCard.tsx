import { useEffect } from "react";
import { Card } from "../../components/Card.tsx";
import { Notice } from "../../components/Notice.tsx";
import { formatCount } from "../../format.ts";
import type { DataSource } from "../../store/data.ts";
import { WIKIDATA_CARD_LINK } from "../../store/navigation.ts";
import { AmbiguousLabels } from "../../wikidata/AmbiguousLabels.tsx";
import { ENTITIES_A_CLICK, linkEntities, unlink, useLinking } from "../../wikidata/linking.ts";
import { LinkingProgress } from "../../wikidata/LinkingProgress.tsx";
import { linkSummary } from "../../wikidata/linkSummary.ts";

export function WikidataCard({ source }: { source: DataSource }) {
  const { links } = source;
  const { status, error, choices = links?.choices ?? new Map() } = useLinking();
  useEffect(() => {
    if (location.hash === WIKIDATA_CARD_LINK)
      document.querySelector(".wikidata-card")!.scrollIntoView({ block: "center" });
  }, []);
  const asked = links?.asked ?? 0;
  const left = links ? links.total - asked : Infinity;
  const actions = !status && (
    <>
      {links && links.total > 0 && (
        <button type="button" className="button quiet" onClick={unlink}>
          Remove what was added
        </button>
      )}
      {left > 0 && (
        <button
          type="button"
          className="button"
          onClick={() => linkEntities(source, asked + ENTITIES_A_CLICK, choices)}
        >
          {links ? `Look up ${formatCount(Math.min(left, ENTITIES_A_CLICK))} more` : "Look up on Wikidata"}
        </button>
      )}
    </>
  );
  return (
    <Card
      title="Descriptions and domains from Wikidata"
      caption={`Optional: they help to word a question. A click sends wikidata.org up to ${ENTITIES_A_CLICK} names of entities that lack them, the most frequent first.`}
      className="wikidata-card"
      actions={actions}
    >
      {status && <LinkingProgress {...status} />}
      {error && <Notice tone="error">{error}</Notice>}
      {links && (
        <>
          <p>
            {links.total === 0 ? "No entity lacks them." : linkSummary(links.report, links.choices)}
            {left > 0 && ` ${formatCount(left)} not looked up yet.`}
          </p>
          <AmbiguousLabels
            labels={links.report.ambiguous}
            choices={choices}
            onChoose={(chosen) => linkEntities(source, asked, chosen)}
          />
        </>
      )}
    </Card>
  );
}
