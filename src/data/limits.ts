import { InputError } from "../errors.ts";

export const LIMITS = {
  fileBytes: 500_000_000,
  rows: 5_000_000,
  relations: 5,
  characters: 2_000,
};

// Loading a locale for the number would slow every start of the command.
export const TOO_LONG = `a text is longer than the limit of ${LIMITS.characters / 1000},000 characters`;

export function checkFileSize(name: string, bytes: number): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError(`${name} holds more than the limit of ${LIMITS.fileBytes / 1e6} MB. Use a part of it.`);
}

export function checkRowCount(rows: number): void {
  if (rows <= LIMITS.rows) return;
  throw new InputError(`The data has more than the limit of ${LIMITS.rows / 1e6} million rows. Use a part of it.`);
}
