/**
 * The project's one source of chance. A value is a hash of (key, index), so kernels compute it on the device, the
 * reference computes it on the host, and a resumed run needs no generator state.
 */

/** Murmur3's finaliser over `key + index * golden ratio`. The WGSL and WASM kernels use the same steps. */
export function hash(key: number, index: number): number {
  let x = (key + Math.imul(index, 0x9e3779b9)) | 0;
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** The key of one stream of values, such as `streamKey(seed, step, "shuffle")`. */
export function streamKey(...parts: (number | string)[]): number {
  let key = 0x2545f491;
  for (const part of parts) {
    if (typeof part === "number") key = hash(key, part);
    else for (let i = 0; i < part.length; i++) key = hash(key, part.charCodeAt(i));
  }
  return key;
}

/** Successive values of a stream, each in [0, 1). */
export function randomStream(key: number): () => number {
  let index = 0;
  return () => hash(key, index++) / 2 ** 32;
}

export function shuffled<T>(items: readonly T[], key: number): T[] {
  const random = randomStream(key);
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}
