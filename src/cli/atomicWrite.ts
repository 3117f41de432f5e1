import { writeFile } from "node:fs/promises";
import writeFileAtomic from "write-file-atomic";

export interface AtomicWriteHooks {
  onTemporaryFile?(temporaryPath: string): Promise<unknown>;
  /** Runs when the data is written. If it throws, the destination stays unchanged. */
  beforeRename?(): Promise<void>;
}

// With no other listener, write-file-atomic's exit handler turns a file size limit (EFBIG) into a crash.
process.on("SIGXFSZ", () => undefined);

/** Replaces `path` with `chunks` in one step. An existing file keeps its mode and owner. */
export function writeAtomically(path: string, chunks: Uint8Array[], hooks: AtomicWriteHooks = {}): Promise<void> {
  // The library's own write needs one buffer, and does not detect the short write that a full disk causes.
  return writeFileAtomic(path, "", {
    async tmpfileCreated(temporaryPath) {
      await hooks.onTemporaryFile?.(temporaryPath);
      await writeFile(temporaryPath, chunks);
      await hooks.beforeRename?.();
    },
  });
}
