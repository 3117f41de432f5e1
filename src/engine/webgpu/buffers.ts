import { InputError } from "../../errors.ts";

export function storageBuffer(gpu: GPUDevice, bytes: number): GPUBuffer {
  const limit = Math.min(gpu.limits.maxStorageBufferBindingSize, gpu.limits.maxBufferSize);
  if (bytes > limit) {
    const megabytes = Math.floor(limit / 2 ** 20);
    throw new InputError(
      `The model and batch exceed the GPU buffer limit of ${megabytes} MB. Choose a smaller width or batch size.`,
    );
  }
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
  return gpu.createBuffer({ size: Math.max(bytes, 16), usage });
}

/** Rounds `bytes` up to a power of two, so that a few buffers serve all shapes. */
export const roomFor = (bytes: number): number => 2 ** Math.ceil(Math.log2(Math.max(bytes, 2 ** 16)));

/** A pool of staging buffers for read-back. */
export class Readers {
  private readonly gpu: GPUDevice;
  private idle: GPUBuffer[] = [];

  constructor(gpu: GPUDevice) {
    this.gpu = gpu;
  }

  take(bytes: number): GPUBuffer {
    const size = roomFor(bytes);
    const index = this.idle.findIndex((buffer) => buffer.size === size);
    if (index >= 0) return this.idle.splice(index, 1)[0];
    return this.gpu.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  }

  async read<T>(buffer: GPUBuffer, bytes: number, copyOut: (floats: Float32Array) => T): Promise<T> {
    await buffer.mapAsync(GPUMapMode.READ, 0, bytes);
    const result = copyOut(new Float32Array(buffer.getMappedRange(0, bytes)));
    buffer.unmap();
    this.idle.push(buffer);
    return result;
  }

  close(): void {
    for (const buffer of this.idle.splice(0)) buffer.destroy();
  }
}

/** The host data of one submission: lists, constants and job arguments. */
export class Upload {
  integers = new Int32Array(2 ** 16);
  floats = new Float32Array(this.integers.buffer);
  length = 0;

  /** Allocates `wordCount` words at a multiple of `alignment`, and returns their address. */
  push(words: number, alignment = 1): number {
    const at = Math.ceil(this.length / alignment) * alignment;
    this.length = at + words;
    if (this.length > this.integers.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.integers);
      this.integers = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return at;
  }
}
