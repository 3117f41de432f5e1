/** A failure that the user can mend. Its message names the cause and the way out, and is shown as it is. */
export class InputError extends Error {
  override name = "InputError";
}
