import { create } from "zustand";
import { InputError } from "../../../errors.ts";
import type { Ratings } from "../../../lab/ratings/readSheets.ts";
import { ITEM, type SheetKey } from "../../../lab/ratings/sheet.ts";
import { dropPartialCopies, hasRatingsOf, isSameKey, mergeRatings } from "../../../lab/ratings/sheetVersions.ts";
import { summariseRatings, type RatingSummary } from "../../../lab/ratings/summary.ts";
import { messageOf } from "../../format.ts";
import { saveTogether, shelf } from "../../storage/shelf.ts";
import { createJob } from "../../store/job.ts";
import { performUndoable } from "../../store/undo.ts";

export interface RatedSheet {
  sheet: string;
  raters: Ratings[];
  summary?: RatingSummary;
  /** Why the sheet has no summary. */
  error?: string;
}

interface RatingState {
  sheets: RatedSheet[];
  /** Imported keys that differ from the stored ones, and so are not in use. */
  conflictingKeys: SheetKey[];
  warning?: string;
}

/** Raters take days, so a sheet's key and each rater's ratings outlast the tab. */
const savedKeys = shelf<SheetKey>("rating keys");
const savedRatings = shelf<Ratings>("ratings");
const keys = new Map<string, SheetKey>();
let allRatings: Ratings[] = [];

export const useRatings = create<RatingState>(() => ({ sheets: [], conflictingKeys: [] }));

const warnOf = (advice: string) => (error: unknown) =>
  useRatings.setState({ warning: `${messageOf(error)} ${advice}` });

/** The storage key of a rater's sheet. Raters often keep the file's name, so it is made of the ratings. */
const identityOf = ({ values }: Ratings): string =>
  JSON.stringify(Object.values(values).map((all) => Object.entries(all).sort()));

/** Throws InputError if `key` is missing or lacks an item that `raters` rate. */
function summariseSheet(key: SheetKey | undefined, raters: Ratings[]): RatingSummary {
  if (key) return summariseRatings(key, raters);
  throw new InputError(
    `${raters[0].file} is from a sheet that this browser did not make. Import it together with its key file.`,
  );
}

/** A sheet that does not fit its key is shown with its error, and hides no other. */
function publishSheets() {
  const bySheet = Map.groupBy(dropPartialCopies(allRatings), ({ sheet }) => sheet);
  const sheets = [...bySheet].map(([sheet, raters]): RatedSheet => {
    try {
      return { sheet, raters, summary: summariseSheet(keys.get(sheet), raters) };
    } catch (error) {
      return { sheet, raters, error: `${messageOf(error)} Import the key as it was saved.` };
    }
  });
  useRatings.setState({ sheets });
}

/** Adds the stored keys to `keys`, since another tab may have made a sheet. */
async function loadKeys() {
  for (const key of await savedKeys.values().catch(() => [])) if (!keys.has(key.sheet)) keys.set(key.sheet, key);
}

// Where storage cannot be used, the first import says so.
const restored = Promise.all([savedRatings.values().catch(() => []), loadKeys()]).then(([ratings]) => {
  allRatings = ratings;
  publishSheets();
});

export async function keepKey(key: SheetKey) {
  keys.set(key.sheet, key);
  publishSheets();
  await savedKeys.put(key.sheet, key).catch(warnOf("Save the key too, and import it with the filled sheets."));
}

/** Removes `removed` and adds `added`, in the page and in storage. */
async function updateRatings(removed: Ratings[], added: Ratings[]) {
  const changedIds = new Set([...removed, ...added].map(identityOf));
  allRatings = [...allRatings.filter((ratings) => !changedIds.has(identityOf(ratings))), ...added];
  publishSheets();
  await saveTogether([
    ...removed.map((ratings) => savedRatings.deleting(identityOf(ratings))),
    ...added.map((ratings) => savedRatings.putting(identityOf(ratings), ratings)),
  ]).catch(warnOf("This change of the ratings lasts until a reload, so keep their files."));
}

/** As `updateRatings`, with Undo. */
const replaceRatings = (message: string, removed: Ratings[], added: Ratings[]) =>
  performUndoable({
    message,
    async perform() {
      await updateRatings(removed, added);
      return () => updateRatings(added, removed);
    },
  });

const listFiles = (raters: Ratings[]) => raters.map(({ file }) => file).join(", ");

/** Stores those of `importedKeys` whose sheets have no key yet. One that differs from a stored key waits for the user. */
async function importKeys(importedKeys: SheetKey[]) {
  await loadKeys();
  for (const key of importedKeys) if (!keys.has(key.sheet)) await keepKey(key);
  useRatings.setState({ conflictingKeys: importedKeys.filter((key) => !isSameKey(key, keys.get(key.sheet)!)) });
}

export const importing = createJob<void>();

/** Adds all the files' ratings or, if one file is wrong, none. */
export function importRatings(files: File[]) {
  return importing.start("Reading the sheets…", async (worker) => {
    const imported = await worker.readRatingFiles(files);
    await restored;
    useRatings.setState({ warning: undefined });
    await importKeys(imported.keys);
    for (const ratings of imported.ratings) summariseSheet(keys.get(ratings.sheet), [ratings]);

    const { raters, duplicates, superseded } = mergeRatings(allRatings, imported.ratings);
    const added = raters.filter((ratings) => !allRatings.includes(ratings));
    const removed = superseded.filter((ratings) => allRatings.includes(ratings));
    const skipped = [...duplicates, ...superseded.filter((ratings) => !removed.includes(ratings))];
    if (skipped.length > 0) {
      const warning = `Left out, as this rater’s ratings are here already: ${listFiles(skipped)}.`;
      useRatings.setState({ warning });
    }
    if (removed.length === 0) return updateRatings([], added);
    await replaceRatings(`Replaced ${listFiles(removed)} with the same rater’s later sheet.`, removed, added);
  });
}

export const dismissConflictingKey = (key: SheetKey) =>
  useRatings.setState(({ conflictingKeys }) => ({ conflictingKeys: conflictingKeys.filter((other) => other !== key) }));

/** Replaces the stored key of `key.sheet`, with Undo. */
export function replaceKey(key: SheetKey) {
  const previousKey = keys.get(key.sheet)!;
  dismissConflictingKey(key);
  return performUndoable({
    message: `Replaced the key of sheet ${key.sheet}.`,
    async perform() {
      await keepKey(key);
      return () => keepKey(previousKey);
    },
  });
}

const SHEET_NAME = /^rating-(sheet|key)-/;

/** Imports dropped files if one is a sheet, by its name or its first items. Otherwise they are data or models. */
export async function takeSheets(files: File[]): Promise<boolean> {
  const isSheet = async (file: File) => SHEET_NAME.test(file.name) || ITEM.test(await file.slice(0, 4096).text());
  if (!(await Promise.all(files.slice(0, 10).map(isSheet))).includes(true)) return false;
  await importRatings(files);
  document.querySelector(".ratings")?.scrollIntoView({ block: "nearest" });
  return true;
}

/** Removes the sheet `rater` and any partial copy of it, with Undo. */
export function removeRater(rater: Ratings) {
  const versions = allRatings.filter((ratings) => hasRatingsOf(rater, ratings));
  return replaceRatings(`Removed the ratings of ${rater.file}.`, versions, []);
}
