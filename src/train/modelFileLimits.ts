import { InputError } from "../errors.ts";

/** For model files and run files, when read and when written. Node and browsers read at most 2 GiB into one buffer. */
export const MAX_MODEL_FILE_BYTES = 2e9;
/** The safetensors format's limit. */
export const MAX_HEADER_BYTES = 100e6;

const formatMegabytes = (byteCount: number): string => `${Math.ceil(byteCount / 1e6).toLocaleString("en")} MB`;

/** Throws if the file `name`, of `byteCount` bytes, is too large to open as a model or a run. */
export function assertModelFileSize(name: string, byteCount: number): void {
  if (byteCount <= MAX_MODEL_FILE_BYTES) return;
  throw new InputError(`${name} is over the limit of ${formatMegabytes(MAX_MODEL_FILE_BYTES)} for a model or a run.`);
}

/** Throws if a model or run file of `fileBytes` bytes, `headerBytes` of them in its header, could not be opened again. */
export function assertWritableSize(fileBytes: number, headerBytes = 0): void {
  if (fileBytes > MAX_MODEL_FILE_BYTES) {
    throw new InputError(
      `This run needs a file of up to ${formatMegabytes(fileBytes)}, and the limit is ` +
        `${formatMegabytes(MAX_MODEL_FILE_BYTES)}. Use a smaller width or less data.`,
    );
  }
  if (headerBytes > MAX_HEADER_BYTES) {
    throw new InputError(
      `This model's vocabulary, entity names and templates need up to ${formatMegabytes(headerBytes)}, and the limit is ` +
        `${formatMegabytes(MAX_HEADER_BYTES)}. Use less data.`,
    );
  }
}
