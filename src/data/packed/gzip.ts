import { Inflate } from "pako";
import { InputError } from "../../errors.ts";
import type { InputFile } from "../dataset.ts";
import type { CheckRoom } from "./unpack.ts";

/** Beyond this, a file is measured before it is kept, so that one past the limit takes no memory. */
const KEPT_UNMEASURED = 64_000_000;

function eachPiece({ name, bytes }: InputFile, take: (piece: Uint8Array) => void): void {
  const stream = new Inflate();
  stream.onData = (piece) => take(piece as Uint8Array);
  stream.onEnd = () => undefined;
  let input = { next_in: 0 };
  stream.onStart = (started) => (input = started);
  // pako takes a zero after a member for the end of the file, whatever follows it.
  if (!stream.push(bytes, true) || bytes.subarray(input.next_in).some(Boolean)) {
    throw new InputError(`${name} is a damaged or incomplete gzip file. Download or pack it again.`);
  }
}

export function gunzip(file: InputFile, checkRoom: CheckRoom): InputFile {
  let kept: Uint8Array[] | undefined = [];
  let size = 0;
  eachPiece(file, (piece) => {
    checkRoom((size += piece.length));
    if (size > KEPT_UNMEASURED) kept = undefined;
    kept?.push(piece);
  });
  const bytes = new Uint8Array(size);
  let at = 0;
  const append = (piece: Uint8Array) => {
    bytes.set(piece, at);
    at += piece.length;
  };
  if (kept) kept.forEach(append);
  else eachPiece(file, append);
  return { ...file, bytes };
}
