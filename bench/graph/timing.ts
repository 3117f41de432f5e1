export async function timed<T>(work: () => T | Promise<T>): Promise<[result: T, ms: number]> {
  const started = performance.now();
  return [await work(), performance.now() - started];
}

export const seconds = (ms: number) => `${(ms / 1000).toFixed(2)} s`;
export const report = (what: string, figure: string) => console.log(`  ${what.padEnd(46)}${figure}`);

export function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))].toFixed(1);
  return `median ${at(0.5)} ms, 95% ${at(0.95)} ms, slowest ${at(1)} ms`;
}
