import type { Page } from "@playwright/test";

// The page shows a change before it has stored it, so a test polls these before it reloads.

function readShelf([method, name, lastName = name]: ["getAll" | "getAllKeys", string, string?]) {
  return new Promise<unknown[]>((resolve) => {
    const opening = indexedDB.open("ktg-playground");
    opening.onsuccess = () => {
      const records = opening.result.transaction("records").objectStore("records");
      const reading = records[method](IDBKeyRange.bound([name], [lastName, []]));
      reading.onsuccess = () => resolve(reading.result);
      opening.result.close();
    };
  });
}

export const storedValues = (page: Page, shelf: string) => page.evaluate(readShelf, ["getAll", shelf]);
/** The reviews of every graph. */
export const readStoredReviews = (page: Page) => page.evaluate(readShelf, ["getAll", "reviews/", "reviews0"]);
export const storedKeys = (page: Page, shelf: string) => page.evaluate(readShelf, ["getAllKeys", shelf]);
