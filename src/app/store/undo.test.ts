import { beforeEach, expect, test, vi } from "vitest";
import { discardUndoEntries, MAX_UNDO_ENTRIES, performUndoable, undoLastAction, useUndo } from "./undo.ts";

const getMessages = () => useUndo.getState().entries.map(({ message }) => message);
const performAction = (message, undo = () => {}, scope = undefined) =>
  performUndoable({ message, scope, perform: () => undo });

beforeEach(() => discardUndoEntries());

test("actions are undone newest first, and concurrent calls undo one", async () => {
  const calls = [];
  for (const name of ["a", "b"]) await performAction(name, async () => calls.push(name));
  await Promise.all([undoLastAction(), undoLastAction()]);
  expect(calls).toEqual(["b"]);
  await undoLastAction();
  expect(calls).toEqual(["b", "a"]);
  expect(getMessages()).toEqual([]);
});

test("an action that fails or changes nothing adds no entry", async () => {
  await performUndoable({ message: "a", perform: () => undefined });
  await expect(performUndoable({ message: "b", perform: () => Promise.reject(new Error("Locked")) })).rejects.toThrow();
  expect(getMessages()).toEqual([]);
});

test("a failed undo reports its error and can be retried", async () => {
  await performAction("a", vi.fn().mockRejectedValueOnce(new Error("Storage is full.")));
  await undoLastAction();
  expect(useUndo.getState().error).toContain("Storage is full.");
  expect(getMessages()).toEqual(["a"]);
  await undoLastAction();
  expect(useUndo.getState()).toMatchObject({ entries: [], error: undefined });
});

test("the history is bounded, and a scope is discarded alone", async () => {
  for (let index = 0; index < MAX_UNDO_ENTRIES + 5; index++) await performAction("a", undefined, "graph");
  await performAction("b");
  expect(getMessages()).toHaveLength(MAX_UNDO_ENTRIES);
  discardUndoEntries("graph");
  expect(getMessages()).toEqual(["b"]);
});
