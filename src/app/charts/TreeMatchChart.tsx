import type { Match } from "../../grammar/attribution.ts";
import type { ComparedToken, Comparison } from "../../lab/grammar.ts";
import { arcsHeight, DependencyTree, WORD_HEIGHT } from "./DependencyTree.tsx";
import { layOutTree, leastWidth } from "./treeLayout.ts";
import "./treeMatch.css";

/** A word of either question, or a pair of them. */
export type Highlight = { a?: number; b?: number };

export const MATCH_KINDS = { same: "Same word", similar: "Similar words", role: "Same role or tag only" };

export const matchKind = ({ sim }: Match): keyof typeof MATCH_KINDS =>
  sim === 1 ? "same" : sim > 0 ? "similar" : "role";

export const isHighlighted = (match: Match, { a = match.a, b = match.b }: Highlight) => a === match.a && b === match.b;

const LINKS_HEIGHT = 150;
/** The thickness of a link that holds the whole score. The scale is fixed, so pictures can be compared. */
const FULL_THICKNESS = 56;
/** More labels than this hide the links. Pointing at a word shows its own. */
const MAX_LABELS = 3;
/** A chart that lacks room shrinks this far, and then scrolls. */
const SMALLEST_SCALE = 0.72;
const LABEL = { width: 52, height: 14, stops: [0.5, 0.35, 0.65, 0.22, 0.78] };

interface Link {
  match: Match;
  from: number;
  to: number;
}

/** Gives each link, largest first, a place on its curve for its `sim`, if one is still free. */
function placeLabels(links: Link[]) {
  const placed: { match: Match; x: number; y: number }[] = [];
  for (const { match, from, to } of links.slice(0, MAX_LABELS)) {
    const free = LABEL.stops
      .map((t) => ({
        x: from + (to - from) * t * t * (3 - 2 * t),
        y: LINKS_HEIGHT * t * (1.5 - 1.5 * t + t * t),
      }))
      .find(({ x, y }) => placed.every((at) => Math.abs(at.x - x) > LABEL.width || Math.abs(at.y - y) > LABEL.height));
    if (free) placed.push({ match, ...free });
  }
  return placed;
}

/** The kernel leaves a closing mark out, and its arc would span the whole picture. */
function withoutEnding(tokens: ComparedToken[]): ComparedToken[] {
  const isHead = (index: number) => tokens.some(({ head }) => head === index + 1);
  return tokens.slice(0, 1 + tokens.findLastIndex(({ upos, head }, i) => upos !== "PUNCT" || head === 0 || isHead(i)));
}

interface ChartProps {
  comparison: Pick<Comparison, "a" | "b" | "leading">;
  /** The room there is. A long question makes the chart wider. */
  available: number;
  highlight: Highlight;
  onHighlight(highlight: Highlight): void;
}

/** Two dependency trees, facing each other, with the kernel's leading matches between their words. */
export function TreeMatchChart({ comparison, available, highlight, onHighlight }: ChartProps) {
  const sentences = [comparison.a, comparison.b].map(withoutEnding);
  const width = Math.max(available, ...sentences.map(leastWidth));
  const scale = Math.max(SMALLEST_SCALE, available / width);
  const [upper, lower] = sentences.map((tokens) => layOutTree(tokens, width));
  const linksTop = arcsHeight(upper) + WORD_HEIGHT;
  const height = linksTop + LINKS_HEIGHT + WORD_HEIGHT + arcsHeight(lower);

  const links = comparison.leading.map((match) => ({
    match,
    from: upper.words[match.a].x,
    to: lower.words[match.b].x,
  }));
  const labels = placeLabels(
    links.filter(({ match }) => matchKind(match) === "similar" && isHighlighted(match, highlight)),
  );
  return (
    <svg
      className="chart"
      viewBox={`0 0 ${width} ${height}`}
      width={width * scale}
      height={height * scale}
      role="img"
      aria-label="The dependency trees of both questions, with links between the words that match"
    >
      <g transform={`translate(0,${linksTop})`}>
        {links.map(({ match, from, to }) => (
          <path
            key={`${match.a} ${match.b}`}
            className="match-link"
            data-match={matchKind(match)}
            data-dimmed={!isHighlighted(match, highlight)}
            d={`M${from},0C${from},${LINKS_HEIGHT / 2} ${to},${LINKS_HEIGHT / 2} ${to},${LINKS_HEIGHT}`}
            strokeWidth={Math.max(0.75, FULL_THICKNESS * match.contribution)}
            strokeOpacity={0.3 + 0.45 * Math.sqrt(match.contribution / comparison.leading[0].contribution)}
          />
        ))}
        {labels.map(({ match, x, y }) => (
          <text
            key={`${match.a} ${match.b}`}
            className="haloed small strong"
            x={x}
            y={y}
            dy="0.3em"
            textAnchor="middle"
          >
            sim {match.sim.toFixed(2)}
          </text>
        ))}
      </g>
      <DependencyTree
        row={upper}
        y={linksTop - WORD_HEIGHT}
        arcs="above"
        active={highlight.a}
        onActivate={(a) => onHighlight({ a })}
      />
      <DependencyTree
        row={lower}
        y={linksTop + LINKS_HEIGHT}
        arcs="below"
        active={highlight.b}
        onActivate={(b) => onHighlight({ b })}
      />
    </svg>
  );
}
