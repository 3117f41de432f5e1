import { Fragment } from "react";
import type { Row } from "../../data/row.ts";
import { shortRelation } from "../format.ts";

/** A path on one line. */
export function PathText({ row }: { row: Row }) {
  return (
    <span className="path-text">
      {row.entities.map((entity, index) => (
        <Fragment key={index}>
          {index > 0 && <span className="relation"> › {shortRelation(row.relations[index - 1])} › </span>}
          <bdi>{entity.label}</bdi>
        </Fragment>
      ))}
    </span>
  );
}
