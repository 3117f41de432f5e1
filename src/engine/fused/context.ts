import { type Dropout, dropThreshold } from "../ops.ts";
import type { Device } from "./device.ts";
import type { ParameterSet } from "./parameterSet.ts";
import type { Tape } from "./tape.ts";

/** The state that all fused ops share. */
export interface Context {
  device: Device;
  parameters: ParameterSet;
  tape: Tape;
}

/** Returns the job fields for dropout with probability `rate` and random stream `key`. */
export function dropoutArguments({ rate, key }: Dropout = { rate: 0, key: 0 }) {
  return { dropoutKey: key, dropoutThreshold: dropThreshold(rate), dropoutScale: 1 / (1 - rate) };
}
