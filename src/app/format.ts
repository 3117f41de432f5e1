import type { ComputeInfo } from "../engine/computeInfo.ts";

const LOCALE = "en";

export const formatCount = (value: number) => Math.round(value).toLocaleString(LOCALE);

export const formatPercent = (share: number) => `${Math.round(share * 100)}%`;

/** A probability that may be small, where "0%" would read as impossible. */
export function formatChance(probability: number): string {
  if (probability < 0.001) return "<0.1%";
  return probability < 0.0095 ? `${(probability * 100).toFixed(1)}%` : formatPercent(probability);
}

/** A metric in 0..1, on the 0..100 scale that papers use. */
export const formatScore = (score: number) => (score * 100).toFixed(1);

export const plural = (count: number, noun: string) => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

export function formatDuration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole < 60) return `${whole} s`;
  if (whole < 3600) return `${Math.floor(whole / 60)} min ${whole % 60} s`;
  return `${Math.floor(whole / 3600)} h ${Math.floor((whole % 3600) / 60)} min`;
}

/** The core's messages name, in brackets, the command's option for what the page does with a button. */
export const withoutOptions = (message: string) => message.replace(/ \(--(?:columns|wikidata)\b[^)]*\)/g, "");

/** What to tell the user about a failure. An error keeps its name, but not its class, on the way out of a worker. */
export function messageOf(error: unknown): string {
  if (error instanceof Error && error.name === "InputError") return withoutOptions(error.message);
  return `Something went wrong: ${error instanceof Error ? error.message : String(error)}`;
}

export function describeDevice({ backend, device, software, threads }: ComputeInfo): string {
  if (backend === "wasm") return `WASM · ${plural(threads, "thread")}`;
  return `WebGPU · ${software ? "emulated on the CPU" : device}`;
}

/** A relation where room is short: its last level tells it apart, and the levels before are often shared. */
export const shortRelation = (relation: string) => relation.split(/\/|__/).findLast(Boolean) ?? relation;
