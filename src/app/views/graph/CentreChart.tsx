import { useMemo, useState, type KeyboardEvent, type SyntheticEvent } from "react";
import type { CentrePicture } from "../../../lab/graphExplorer.ts";
import { BOX_HEIGHT, BUTTON_WIDTH, hasButton, layOut, PADDING, ROW_HEIGHT, type Box } from "./centreLayout.ts";
import { describeNode } from "./describeNode.ts";

interface CentreChartProps {
  picture: CentrePicture;
  chosen: number[];
  width: number;
  onToggle(edge: number): void;
  onCentre(node: number): void;
}

const ruler = new OffscreenCanvas(1, 1).getContext("2d")!;

function measure(text: string): number {
  ruler.font = '500 12px "Inter Variable", system-ui, sans-serif';
  return ruler.measureText(text).width;
}

function Pill({ box: { text, x, y, width }, className }: { box: Box; className: string }) {
  return (
    <g className={className}>
      <rect x={x} y={y - BOX_HEIGHT / 2} width={width} height={BOX_HEIGHT} rx={7} />
      <text x={x + PADDING} y={y} dy="0.35em">
        {text}
      </text>
    </g>
  );
}

/** Focuses an edge of the chart in which `event` took place. */
function focusRow({ currentTarget }: SyntheticEvent, row: number) {
  currentTarget.closest("svg")!.querySelectorAll<SVGGElement>("[role=checkbox]")[row]?.focus();
}

const pressed = (act: (event: SyntheticEvent) => void) => ({
  onClick: act,
  onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    act(event);
  },
});

export function CentreChart({ picture, chosen, width, onToggle, onCentre }: CentreChartProps) {
  const { centre, edges, height } = useMemo(() => layOut(picture, width, measure), [picture, width]);
  // The edges are one stop for Tab, and the arrow keys move among them.
  const [lastFocused, setLastFocused] = useState(0);
  const [hovered, setHovered] = useState<number>();
  const tabStop = Math.min(lastFocused, edges.length - 1);

  function moveFocus(event: KeyboardEvent) {
    const row = { ArrowDown: tabStop + 1, ArrowUp: tabStop - 1, Home: 0, End: edges.length - 1 }[event.key];
    if (row === undefined) return;
    event.preventDefault();
    focusRow(event, row);
  }

  // The pressed button goes with its picture, and would take the keyboard's place with it.
  function recentre(event: SyntheticEvent, node: number) {
    focusRow(event, 0);
    onCentre(node);
  }

  const onTheWay = edges.filter(({ edge }) => chosen.includes(edge)).map(({ parent }) => parent);
  const isLit = (edge: number) => chosen.includes(edge) || onTheWay.includes(edge);
  return (
    <svg
      className="chart centre-chart"
      width={width}
      height={height}
      role="group"
      aria-label={`Facts about ${picture.centre.label}`}
      onKeyDown={moveFocus}
    >
      {edges.map(
        ({ edge, repeatPath }) =>
          repeatPath &&
          (edge === hovered || chosen.includes(edge)) && <path key={edge} className="repeat-line" d={repeatPath} />,
      )}
      {edges
        .toSorted((a, b) => Number(isLit(a.edge)) - Number(isLit(b.edge)))
        .map(({ edge, path }) => (
          <path key={edge} className="link-line" data-lit={isLit(edge)} d={path} />
        ))}
      <g>
        <title>{`${picture.centre.label}\n${describeNode(picture.centre)}`}</title>
        <Pill box={centre} className="centre-node" />
      </g>
      {edges.map(({ edge, label, node, repeatPath }, row) => {
        const { subject, name, relation, object } = picture.edges[edge];
        const tabIndex = row === tabStop ? 0 : -1;
        const end = node.x + node.width;
        return (
          <g key={edge} onFocus={() => setLastFocused(row)}>
            <g
              className="centre-edge"
              role="checkbox"
              aria-checked={chosen.includes(edge)}
              aria-label={`${subject.label}, ${name}, ${object.label}`}
              tabIndex={tabIndex}
              onPointerEnter={() => setHovered(edge)}
              onPointerLeave={() => setHovered(undefined)}
              {...pressed(() => onToggle(edge))}
            >
              <title>{`${relation}: ${object.label}\n${describeNode(object)}`}</title>
              <rect className="hit" x={label.x} y={node.y - ROW_HEIGHT / 2} width={end - label.x} height={ROW_HEIGHT} />
              <Pill box={label} className="edge-label" />
              <Pill box={node} className={repeatPath ? "edge-node repeat" : "edge-node"} />
            </g>
            {hasButton(object) && (
              <g
                className="recentre"
                role="button"
                tabIndex={tabIndex}
                transform={`translate(${end - BUTTON_WIDTH / 2} ${node.y})`}
                {...pressed((event) => recentre(event, object.node))}
              >
                <title>{`Centre on ${object.label}`}</title>
                <circle className="hit" r={BUTTON_WIDTH / 2} />
                <circle r={5} />
                <circle r={1} />
              </g>
            )}
          </g>
        );
      })}
    </svg>
  );
}
