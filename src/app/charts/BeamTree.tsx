import type { BeamNode } from "../../models/trace.ts";
import { formatChance } from "../format.ts";
import { fitText, textWidth } from "./fitText.ts";

const BOX = { height: 34, narrowest: 44, widest: 130 };
const ROW = 42;
const GAP = { least: 18, most: 56 };

/** The nodes' indices, one list a word. Children keep their parents' order, so no links cross and the winner is on top. */
function columnsOf(nodes: BeamNode[]): number[][] {
  const order = (a: number, b: number) =>
    Number(nodes[b].chosen) - Number(nodes[a].chosen) || nodes[b].probability - nodes[a].probability;
  const childrenOf = (parent: number) => [...nodes.keys()].filter((i) => nodes[i].parent === parent).sort(order);
  const columns: number[][] = [];
  for (let column = childrenOf(-1); column.length > 0; column = column.flatMap(childrenOf)) columns.push(column);
  return columns;
}

/** The nodes from which some finished question grew. */
function survivorsOf(nodes: BeamNode[]): Set<number> {
  const survivors = new Set<number>();
  nodes.forEach(({ fate }, index) => {
    if (fate === "finished") for (let at = index; at >= 0; at = nodes[at].parent) survivors.add(at);
  });
  return survivors;
}

/** Every prefix that beam search held, from left to right. A long question takes more room than `available`. */
export function BeamTree({ nodes, available }: { nodes: BeamNode[]; available: number }) {
  const columns = columnsOf(nodes);
  const survivors = survivorsOf(nodes);
  const widths = columns.map((column) =>
    Math.ceil(Math.min(BOX.widest, Math.max(BOX.narrowest, ...column.map((i) => textWidth(nodes[i].text) + 12)))),
  );
  const boxes = widths.reduce((sum, width) => sum + width, 2);
  const gap = Math.floor(Math.min(GAP.most, Math.max(GAP.least, (available - boxes) / columns.length)));
  const places = new Map<number, { x: number; y: number; width: number }>();
  let x = 1;
  columns.forEach((column, depth) => {
    column.forEach((index, row) => places.set(index, { x, y: 1 + row * ROW, width: widths[depth] }));
    x += widths[depth] + gap;
  });
  const height = Math.max(1, ...columns.map(({ length }) => length)) * ROW - (ROW - BOX.height) + 2;

  return (
    <svg className="chart beam-tree" width={x - gap + 1} height={height} role="img" aria-label="The beam as a tree">
      {[...places].reverse().map(([index, { x, y, width }]) => {
        const { parent, text, probability, logProbability, chosen } = nodes[index];
        const from = places.get(parent);
        const [middle, bend] = [BOX.height / 2, x - gap / 2];
        return (
          <g key={index} data-fate={chosen ? "chosen" : survivors.has(index) ? "kept" : "dropped"}>
            <title>{`${text}: ${formatChance(Math.exp(logProbability))} for all words up to here`}</title>
            {from && (
              <path
                d={`M${x - gap} ${from.y + middle}C${bend} ${from.y + middle} ${bend} ${y + middle} ${x} ${y + middle}`}
              />
            )}
            <rect x={x} y={y} width={width} height={BOX.height} rx={6} />
            <text
              className={survivors.has(index) ? "strong" : undefined}
              x={x + width / 2}
              y={y + 15}
              textAnchor="middle"
            >
              {fitText(text, width - 12)}
            </text>
            <text className="small" x={x + width / 2} y={y + 28} textAnchor="middle">
              {formatChance(probability)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
