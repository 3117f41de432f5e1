import { NO_TAG } from "./tags.ts";

/**
 * A state of the arc-standard system (Nivre 2004). It describes the word on top of the stack and points to the state
 * that describes the one below, so that all the states of a beam share their past.
 */
export interface State {
  score: number;
  previous: State;
  move: number;
  below: State;
  /** The first word that is not yet on the stack. */
  next: number;
  token: number;
  tag: number;
  /** The outermost dependant on each side, and the one inside it, each as the state in which it was complete. */
  left: State;
  left2: State;
  right: State;
  right2: State;
  /** The tags of all dependants on each side, as bits. */
  leftTags: number;
  rightTags: number;
}

/** The top word becomes the head of the one below it. */
export const LEFT = 0;
/** The top word becomes a dependant of the one below it. */
export const RIGHT = 1;
/** `SHIFT + k` pushes the next word with its k-th candidate tag. */
export const SHIFT = 2;

function state(score: number, previous: State, move: number, below: State, next: number, head: State): State {
  const { token, tag, left, left2, right, right2, leftTags, rightTags } = head;
  return { score, previous, move, below, next, token, tag, left, left2, right, right2, leftTags, rightTags };
}

/** The first state, with an empty stack. Its links lead to itself, so it also stands for any missing word. */
export const START: State = (() => {
  const unset = {} as State;
  const start = state(0, unset, -1, unset, 0, { token: -1, tag: NO_TAG, leftTags: 0, rightTags: 0 } as State);
  start.previous = start.below = start.left = start.left2 = start.right = start.right2 = start;
  return start;
})();

export function shift(from: State, move: number, tag: number, score: number): State {
  const to = state(score, from, move, from, from.next + 1, START);
  to.token = from.next;
  to.tag = tag;
  return to;
}

export function reduce(from: State, move: number, score: number): State {
  const { below } = from;
  const to = state(score, from, move, below.below, from.next, move === LEFT ? from : below);
  if (move === LEFT) {
    to.left2 = to.left;
    to.left = below;
    to.leftTags |= 1 << below.tag;
  } else {
    to.right2 = to.right;
    to.right = from;
    to.rightTags |= 1 << from.tag;
  }
  return to;
}

/** A tree without relations. The root's head is -1. */
export interface Skeleton {
  tags: number[];
  heads: number[];
}

export function skeletonOf(last: State): Skeleton {
  const tags = new Array<number>(last.next).fill(0);
  const heads = new Array<number>(last.next).fill(-1);
  for (let at = last; at !== START; at = at.previous) {
    if (at.move >= SHIFT) tags[at.token] = at.tag;
    else heads[(at.move === LEFT ? at.left : at.right).token] = at.token;
  }
  return { tags, heads };
}
