import type { CentrePicture, NodeInfo } from "../../../lab/graphExplorer.ts";

export const ROW_HEIGHT = 30;
export const BOX_HEIGHT = 24;
export const PADDING = 8;
/** The room for a node's "make this the centre" button. */
export const BUTTON_WIDTH = 24;
/** On the right, for the lines that join a node to its repeats. */
const GUTTER = 14;
const FAN_WIDTH = 40;
const ARROW_ROOM = 18;
const INDENT = 14;
const NARROW = 640;

/** The width of a text in pixels. */
export type Measure = (text: string) => number;

export interface Box {
  text: string;
  x: number;
  /** Of the middle. */
  y: number;
  width: number;
}

export interface PlacedEdge {
  /** Its position in the picture. */
  edge: number;
  /** The direct edge that a second hop goes by. */
  parent?: number;
  path: string;
  label: Box;
  node: Box;
  /** For a node that was reached before: the line back to its first place. */
  repeatPath?: string;
}

function fitted(text: string, room: number, measure: Measure): string {
  if (measure(text) <= room) return text;
  const letters = [...text].slice(0, 80);
  while (letters.length > 1 && measure(`${letters.join("")}…`) > room) letters.pop();
  return `${letters.join("").trimEnd()}…`;
}

export const hasButton = (node: NodeInfo) => node.facts > 0;

/** Each direct edge, with the second hops that go by it. */
function branchesOf({ centre, edges }: CentrePicture): { edge: number; children: number[] }[] {
  const all = [...edges.keys()];
  const isFirstTo = (edge: number) => edges.findIndex(({ object }) => object.node === edges[edge].object.node) === edge;
  return all
    .filter((edge) => edges[edge].subject.node === centre.node)
    .map((edge) => ({
      edge,
      children: isFirstTo(edge) ? all.filter((other) => edges[other].subject.node === edges[edge].object.node) : [],
    }));
}

/** Every edge has a row of its own, so no labels collide. Wide: a tree from left to right. Narrow: an indented list. */
export function layOut(picture: CentrePicture, width: number, measure: Measure) {
  const { edges } = picture;
  const branches = branchesOf(picture);
  const hops = branches.some(({ children }) => children.length > 0) ? 2 : 1;
  const narrow = width < NARROW;
  const rowY = (row: number) => (row + 0.5) * ROW_HEIGHT;
  const box = (text: string, x: number, y: number, room: number, extra = 0): Box => {
    const shown = fitted(text, room - 2 * PADDING - extra, measure);
    return { text: shown, x, y, width: measure(shown) + 2 * PADDING + extra };
  };
  const right = width - GUTTER;
  const rows = branches.reduce((sum, { children }) => sum + (narrow ? 1 + children.length : children.length || 1), 0);
  const height = Math.max(1, rows + Number(narrow)) * ROW_HEIGHT;
  const centreRoom = narrow || edges.length === 0 ? width : width * (hops === 2 ? 0.17 : 0.3);
  const centre = box(picture.centre.label, 0, narrow ? rowY(0) : height / 2, centreRoom);

  /** Places the edges of one hop in a column that starts at `left`, with their nodes in line. */
  function column(members: number[], left: number) {
    const widest = Math.max(...members.map((edge) => measure(edges[edge].name))) + 2 * PADDING;
    const labelRoom = Math.min(widest + 1, (right - left) * (narrow || hops === 1 || left > width / 2 ? 0.42 : 0.22));
    const nodeX = left + labelRoom + ARROW_ROOM;
    return (edge: number, from: Box, y: number, nodeRoom = right - nodeX): PlacedEdge => {
      const { name, object } = edges[edge];
      const [startX, bend] = narrow
        ? [left - INDENT + 4, left - INDENT + 4]
        : [from.x + from.width, left - FAN_WIDTH / 2];
      const lead = narrow
        ? `M${startX} ${from.y + (from === centre ? BOX_HEIGHT / 2 : 0)}V${y - 8}Q${bend} ${y} ${left} ${y}`
        : `M${startX} ${from.y}H${left - FAN_WIDTH}C${bend} ${from.y} ${bend} ${y} ${left} ${y}`;
      return {
        edge,
        path: `${lead}H${nodeX - 2}m-4 -4l4 4l-4 4`,
        label: box(name, left, y, labelRoom),
        node: box(object.label, nodeX, y, nodeRoom, hasButton(object) ? BUTTON_WIDTH - PADDING / 2 : 0),
      };
    };
  }

  const placeDirect = column(
    branches.map(({ edge }) => edge),
    narrow ? INDENT + 8 : centre.width + FAN_WIDTH,
  );
  let row = Number(narrow);
  const direct = branches.map(({ edge, children }) => {
    const first = row;
    row += narrow ? 1 + children.length : children.length || 1;
    const inLine = narrow || children.length === 0;
    const y = rowY(inLine ? first : (first + row - 1) / 2);
    return { placed: placeDirect(edge, centre, y, inLine ? undefined : width * 0.21), children, first };
  });

  const parents = direct.filter(({ children }) => children.length > 0);
  const parentsEnd = Math.max(...parents.map(({ placed: { node } }) => node.x + node.width));
  const placeIndirect = column(
    parents.flatMap(({ children }) => children),
    narrow ? 3 * INDENT + 8 : parentsEnd + FAN_WIDTH,
  );
  const placed = direct.flatMap(({ placed, children, first }) => {
    const from = narrow ? { ...placed.node, y: placed.node.y + 7 } : placed.node;
    const rowOf = (i: number) => rowY(first + i + Number(narrow));
    return [placed, ...children.map((edge, i) => ({ ...placeIndirect(edge, from, rowOf(i)), parent: placed.edge }))];
  });
  joinRepeats(picture, placed, width);
  return { centre, edges: placed, height };
}

function joinRepeats({ edges }: CentrePicture, placed: PlacedEdge[], width: number) {
  const x = Math.min(width - 2, Math.max(...placed.map(({ node }) => node.x + node.width)) + GUTTER);
  for (const repeat of placed) {
    const firstEdge = edges.findIndex(({ object }) => object.node === edges[repeat.edge].object.node);
    if (firstEdge === repeat.edge) continue;
    const [from, to] = [repeat.node, placed.find(({ edge }) => edge === firstEdge)!.node];
    const turn = Math.sign(to.y - from.y) * 8;
    repeat.repeatPath =
      `M${from.x + from.width} ${from.y}H${x - 8}q8 0 8 ${turn}` +
      `V${to.y - turn}q0 ${turn} -8 ${turn}H${to.x + to.width}`;
  }
}
