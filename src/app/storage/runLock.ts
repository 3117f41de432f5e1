import { InputError } from "../../errors.ts";
import type { Identity } from "../runs/runRecord.ts";

/** Does `work` as the only tab that may touch this run. The browser frees the lock of a tab that dies. */
export function withRunLock<Result>({ id, name }: Identity, work: () => Promise<Result>): Promise<Result> {
  // A page served over plain HTTP has no locks. Each save there is still whole.
  if (!isSecureContext) return work();
  return navigator.locks.request(`ktg run ${id}`, { ifAvailable: true }, (lock) => {
    if (!lock) throw new InputError(`${name} is open in another tab. Press Reset there, or close that tab.`);
    return work();
  });
}
