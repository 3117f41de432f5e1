import type { PlacedWord, TreeRow } from "./treeLayout.ts";
import { fitText } from "./fitText.ts";

export const WORD_HEIGHT = 40;
const LEVEL_HEIGHT = 20;
const CORNER = 8;

/** The room that a tree's arcs take beyond its words. The root's arrow rises one level above the rest. */
export const arcsHeight = ({ levels }: TreeRow) => (levels + 1) * LEVEL_HEIGHT + 12;

interface TreeProps {
  row: TreeRow;
  /** The top of the words' boxes. */
  y: number;
  arcs: "above" | "below";
  active?: number;
  onActivate(index: number | undefined): void;
}

/** A sentence's words with their tags, and a named arrow from each head to its dependant. */
export function DependencyTree({ row, y, arcs, active, onActivate }: TreeProps) {
  const outward = arcs === "above" ? -1 : 1;
  const edge = arcs === "above" ? y : y + WORD_HEIGHT;
  const heightOf = (level: number) => edge + outward * (level * LEVEL_HEIGHT + 2);

  function arrow({ token, x, level }: PlacedWord) {
    const tip = `M${x},${edge + outward}l-3.5,${outward * 6}h7z`;
    const head = row.words[token.head - 1];
    if (!head) {
      const top = heightOf(row.levels + 1);
      return { tip, line: `M${x},${top}V${edge + outward * 4}`, labelX: x, labelY: top };
    }
    const side = Math.sign(x - head.x);
    // Lower arcs leave further from the head's centre, so that they nest without crossing.
    const start = head.x + side * Math.max(4, 20 - 4 * level);
    const top = heightOf(level);
    const shoulder = top - outward * CORNER;
    const line = `M${start},${edge}V${shoulder}Q${start},${top} ${start + side * CORNER},${top}H${x - side * CORNER}Q${x},${top} ${x},${shoulder}V${edge + outward * 4}`;
    return { tip, line, labelX: (start + x) / 2, labelY: top };
  }

  const arrows = row.words.map(arrow);
  return (
    <g>
      {arrows.map(({ line, tip }, index) => (
        <g key={index} className="tree-arc">
          <path d={line} fill="none" />
          <path d={tip} stroke="none" />
        </g>
      ))}
      {arrows.map(({ labelX, labelY }, index) => (
        <text key={index} className="haloed small" x={labelX} y={labelY} dy="0.3em" textAnchor="middle">
          {row.words[index].token.deprel}
        </text>
      ))}
      {row.words.map(({ token, x, width }, index) => (
        <g
          key={index}
          className="tree-word"
          data-active={index === active}
          data-type={token.isSubject ? "entity" : undefined}
          onPointerEnter={() => onActivate(index)}
          onPointerLeave={() => onActivate(undefined)}
        >
          <rect x={x - width / 2} y={y} width={width} height={WORD_HEIGHT} rx={7} />
          <text className="strong tree-form" x={x} y={y + 18} textAnchor="middle">
            {fitText(token.form, width - 14)}
          </text>
          <text className="tree-tag" x={x} y={y + 32} textAnchor="middle">
            {token.upos}
          </text>
        </g>
      ))}
    </g>
  );
}
