import type { Entity, Row } from "../../data/row.ts";
import type { TraceStep } from "../../models/trace.ts";
import { shortRelation } from "../format.ts";
import { textWidth } from "./fitText.ts";

export interface PathItem {
  type: "entity" | "relation";
  label: string;
  entity?: Entity;
  /** Undefined for a network without attention. */
  attention(step: TraceStep): number | undefined;
}

/** Entities and relations in the order of the path. */
export function pathItems({ entities, relations }: Row): PathItem[] {
  return entities.flatMap((entity, index): PathItem[] => {
    const { label } = entity;
    const node: PathItem = { type: "entity", label, entity, attention: (step) => step.entityAttention[index] };
    if (index === relations.length) return [node];
    const relation = shortRelation(relations[index]);
    return [node, { type: "relation", label: relation, attention: (step) => step.relationAttention[index] }];
  });
}

export interface PathLayout {
  width: number;
  boxes: (PathItem & { x: number; width: number })[];
}

const NODE = { narrowest: 104, widest: 260 };
const EDGE = { narrowest: 96, widest: 220, arrow: 52 };

const clamp = (value: number, { narrowest, widest }: typeof NODE) =>
  Math.floor(Math.min(widest, Math.max(narrowest, value)));

/** The path from left to right, centred in `available`. A long path takes more room than that. */
export function layOutPath(row: Row, available: number): PathLayout {
  const items = pathItems(row);
  const fairShare = (available - row.entities.length * NODE.narrowest) / row.relations.length;
  const edgeWidth = ({ label }: PathItem) => clamp(Math.min(textWidth(label) + EDGE.arrow, fairShare), EDGE);
  const edges = items.reduce((sum, item) => sum + (item.entity ? 0 : edgeWidth(item)), 0);
  const nodeWidth = clamp((available - edges) / row.entities.length, NODE);
  const used = edges + row.entities.length * nodeWidth;
  let next = Math.max(0, Math.floor((available - used) / 2));
  const boxes = items.map((item) => {
    const box = { ...item, x: next, width: item.entity ? nodeWidth : edgeWidth(item) };
    next += box.width;
    return box;
  });
  return { width: Math.max(available, used), boxes };
}
