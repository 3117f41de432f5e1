import { z } from "zod";
import { assertWritableSize, MAX_HEADER_BYTES } from "./modelFileLimits.ts";

const BYTES = { F32: 4, F16: 2, I8: 1 };

/** Values are widened to 32 bits in memory, whatever their type in the file. */
export interface StoredTensor {
  dtype: keyof typeof BYTES;
  shape: number[];
  values: Float32Array;
}

export interface Safetensors {
  metadata: Record<string, string>;
  tensors: Record<string, StoredTensor>;
}

/** The message says what is wrong, as a clause. */
export class MalformedFile extends Error {}

function bytesOf({ dtype, values }: StoredTensor): Uint8Array {
  const array = dtype === "F32" ? values : dtype === "F16" ? new Float16Array(values) : new Int8Array(values);
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

/** The file in pieces. Those of 32-bit tensors share their memory. */
export function safetensorsPieces({ metadata, tensors }: Safetensors): Uint8Array[] {
  // Wider types first, so that every tensor is aligned.
  const ordered = Object.entries(tensors).sort(([, a], [, b]) => BYTES[b.dtype] - BYTES[a.dtype]);
  let size = 0;
  const entries = ordered.map(([name, { dtype, shape, values }]) => {
    return [name, { dtype, shape, data_offsets: [size, (size += values.length * BYTES[dtype])] }] as const;
  });
  const header = new TextEncoder().encode(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  const start = 8 + Math.ceil(header.length / 8) * 8;
  assertWritableSize(start + size, start - 8);
  const opening = new Uint8Array(start).fill(" ".charCodeAt(0));
  new DataView(opening.buffer).setBigUint64(0, BigInt(start - 8), true);
  opening.set(header, 8);
  return [opening, ...ordered.map(([, tensor]) => bytesOf(tensor))];
}

const count = z.int().nonnegative();
const headerSchema = z.looseObject({ __metadata__: z.record(z.string(), z.string()).default({}) });
const entriesSchema = z.record(
  z.string(),
  z.object({ dtype: z.enum(["F32", "F16", "I8"]), shape: z.array(count), data_offsets: z.tuple([count, count]) }),
);

function readHeader(bytes: Uint8Array) {
  const length =
    bytes.length < 9 ? Infinity : Number(new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true));
  if (length > MAX_HEADER_BYTES || bytes[8] !== "{".charCodeAt(0))
    throw new MalformedFile("it is not a safetensors file");
  if (8 + length > bytes.length) throw new MalformedFile("it is cut short");
  try {
    const { __metadata__, ...entries } = headerSchema.parse(
      JSON.parse(new TextDecoder().decode(bytes.subarray(8, 8 + length))),
    );
    return { metadata: __metadata__, entries, start: 8 + length };
  } catch {
    throw new MalformedFile("its header is damaged");
  }
}

/** The metadata alone, to tell whose file it is before reading its tensors. */
export const readMetadata = (bytes: Uint8Array): Record<string, string> => readHeader(bytes).metadata;

function widen(dtype: StoredTensor["dtype"], data: ArrayBuffer): Float32Array {
  if (dtype === "F32") return new Float32Array(data);
  return new Float32Array(dtype === "F16" ? new Float16Array(data) : new Int8Array(data));
}

export function readTensors(bytes: Uint8Array): Record<string, StoredTensor> {
  const { entries, start } = readHeader(bytes);
  const parsed = entriesSchema.safeParse(entries);
  if (!parsed.success) throw new MalformedFile("its header is damaged");
  let end = 0;
  const ordered = Object.entries(parsed.data).sort(([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0]);
  const tensors = ordered.map(
    ([
      name,
      {
        dtype,
        shape,
        data_offsets: [from, to],
      },
    ]) => {
      if (from !== end || to - from !== shape.reduce((a, b) => a * b, BYTES[dtype])) {
        throw new MalformedFile("its tensors do not fit its header");
      }
      if (start + (end = to) > bytes.length) throw new MalformedFile("it is cut short");
      const values = widen(dtype, new Uint8Array(bytes.subarray(start + from, start + to)).buffer);
      for (let i = 0; i < values.length; i++) {
        if (!Number.isFinite(values[i])) throw new MalformedFile("it holds values that are not numbers");
      }
      return [name, { dtype, shape, values }];
    },
  );
  if (start + end !== bytes.length) throw new MalformedFile("it has bytes after its last tensor");
  return Object.fromEntries(tensors);
}
