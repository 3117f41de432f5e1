import { useState } from "react";
import { formatCount, shortRelation } from "../../../format.ts";

/** A graph can have thousands of relations. The search finds those that are not listed. */
const MOST_LISTED = 100;
const SEARCHED_FROM = 12;

interface RelationChoiceProps {
  relations: { name: string; count: number }[];
  excludedRelations: ReadonlySet<string>;
  onChange(excludedRelations: ReadonlySet<string>): void;
}

export function RelationChoice({ relations, excludedRelations, onChange }: RelationChoiceProps) {
  const [search, setSearch] = useState("");
  const plain = (text: string) => text.toLowerCase().replaceAll("_", " ");
  const found = relations.filter(({ name }) => plain(name).includes(plain(search.trim())));

  function choose(chosen: typeof relations, wanted: boolean) {
    const next = new Set(excludedRelations);
    for (const { name } of chosen) next[wanted ? "delete" : "add"](name);
    onChange(next);
  }

  return (
    <fieldset className="stack tight relation-choice">
      <legend>
        Relations{" "}
        <span className="hint">
          {formatCount(relations.length - excludedRelations.size)} of {formatCount(relations.length)}
        </span>
      </legend>
      <div className="cluster">
        {relations.length >= SEARCHED_FROM && (
          <input
            type="search"
            aria-label="Search relations"
            placeholder="Search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
        )}
        <button type="button" className="button quiet" onClick={() => choose(found, true)}>
          All
        </button>
        <button type="button" className="button quiet" onClick={() => choose(found, false)}>
          None
        </button>
      </div>
      <div className="relation-list">
        {found.slice(0, MOST_LISTED).map((relation) => (
          <label key={relation.name} className="check" title={relation.name}>
            <input
              type="checkbox"
              checked={!excludedRelations.has(relation.name)}
              onChange={({ target }) => choose([relation], target.checked)}
            />
            <span className="truncate">{shortRelation(relation.name)}</span>
            <span className="hint number">{formatCount(relation.count)}</span>
          </label>
        ))}
        {found.length === 0 && <p className="hint">No relation matches.</p>}
        {found.length > MOST_LISTED && <p className="hint">and {formatCount(found.length - MOST_LISTED)} more</p>}
      </div>
    </fieldset>
  );
}
