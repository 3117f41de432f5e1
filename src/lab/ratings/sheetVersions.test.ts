import { expect, test } from "vitest";
import { dropPartialCopies, isSameKey, mergeRatings } from "./sheetVersions.ts";

/** `digits` has one rating for each item, or a space for a blank. */
function createRatings(file, digits, sheet = "0000000a") {
  const cells = [...digits].flatMap((digit, i) => (digit === " " ? [] : [[`q${sheet}-${i}`, Number(digit)]]));
  return { file, sheet, values: { fluency: Object.fromEntries(cells) } };
}

const FINISHED = createRatings("sheet.csv", "543215432154");

test.each([
  ["a partial sheet under another name", createRatings("draft.csv", "54 21")],
  ["a partial sheet with a rating that was later revised", createRatings("sheet.csv", "5432151")],
])("%s and the finished one are one rater, in either order", (_, partial) => {
  expect(mergeRatings([partial], [FINISHED])).toEqual({ raters: [FINISHED], duplicates: [], superseded: [partial] });
  expect(mergeRatings([FINISHED], [partial])).toEqual({ raters: [FINISHED], duplicates: [partial], superseded: [] });
  expect(mergeRatings([], [partial, FINISHED]).raters).toEqual([FINISHED]);
});

test("a corrected sheet replaces the one with its file name", () => {
  const corrected = createRatings("sheet.csv", "543215432155");
  expect(mergeRatings([FINISHED], [corrected]).raters).toEqual([corrected]);
});

test.each([
  ["the same file name and other ratings", createRatings("sheet.csv", "443215532144")],
  ["the same file name, blanks and other ratings", createRatings("sheet.csv", "4432 55")],
  ["another file name and one other rating", createRatings("colleague.csv", "543215432155")],
  ["the same ratings of another sheet", createRatings("sheet.csv", "543215432154", "0000000b")],
])("a sheet with %s is another rater's", (_, other) => {
  expect(mergeRatings([FINISHED], [other]).raters).toEqual([FINISHED, other]);
});

test("a stored partial copy is not counted", () => {
  const colleague = createRatings("sheet.csv", "11");
  expect(dropPartialCopies([createRatings("sheet.csv", "54"), FINISHED, colleague])).toEqual([FINISHED, colleague]);
});

test("a sorted key is the same key, and an edited or shortened one is not", () => {
  const createKey = (...lines) => ({ sheet: "0000000a", items: lines.map((line) => line.split(" ")) });
  const key = createKey("1 gold", "2 rules");
  const others = [createKey("2 rules", "1 gold"), createKey("1 rules", "2 gold"), createKey("1 gold")];
  expect(others.map((other) => isSameKey(key, other))).toEqual([true, false, false]);
});
