import { access, constants, lstat, realpath, stat } from "node:fs/promises";
import { InputError } from "../errors.ts";
import { writeAtomically } from "./atomicWrite.ts";
import { explain } from "./files.ts";
import { tryLockOutput } from "./outputLock.ts";

/** Another program created or changed the output file after it was opened. */
export class OutputChangedError extends InputError {}

export interface OutputFile extends AsyncDisposable {
  /** Whether the file existed when it was opened. The caller decides whether it may be replaced. */
  readonly exists: boolean;
  /** Replaces the file atomically. Throws OutputChangedError, and writes nothing, if another program has changed it. */
  write(chunks: Uint8Array[]): Promise<void>;
}

/** Identifies the content of `path` without reading it. Undefined if there is no such file. */
async function getFileVersion(path: string): Promise<string | undefined> {
  const stats = await lstat(path).catch(() => undefined);
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`;
}

/** Locks `path` and checks that it is writable, before any work is done for it. A symbolic link is followed. */
export async function openOutputFile(path: string): Promise<OutputFile> {
  const throwWriteError = explain(`${path} cannot be written`, "Choose another --out, in a directory that exists.");
  const targetPath = await realpath(path).catch(() => path);
  const stats = await lstat(targetPath).catch(() => undefined);
  if ((stats && !stats.isFile()) || !/[^\\/]$/.test(path)) {
    throw new InputError(`${path} is not a regular file. Choose another --out.`);
  }
  if (stats) await access(targetPath, constants.W_OK).catch(throwWriteError);
  const lock = await tryLockOutput(targetPath).catch(throwWriteError);
  if (!lock) throw new InputError(`Another ktg process is writing ${path}. Wait for it, or choose another --out.`);

  let expectedVersion = await getFileVersion(targetPath);
  async function assertUnchanged(): Promise<void> {
    const version = await getFileVersion(targetPath);
    if (version === undefined || version === expectedVersion) return;
    throw new OutputChangedError(`Another program has written ${path} meanwhile, so it is not replaced.`);
  }
  return {
    exists: expectedVersion !== undefined,
    async write(chunks) {
      const hooks = { onTemporaryFile: lock.recordTemporaryFile, beforeRename: assertUnchanged };
      await writeAtomically(targetPath, chunks, hooks).catch(throwWriteError);
      expectedVersion = await getFileVersion(targetPath);
    },
    [Symbol.asyncDispose]: lock[Symbol.asyncDispose],
  };
}

/** Throws if `outputPath` is one of `inputPaths`, by any name or link. "-" is standard input. */
export async function assertNotInput(outputPath: string, inputPaths: string[]): Promise<void> {
  const getFileId = (path: string) =>
    stat(path, { bigint: true }).then(
      ({ dev, ino }) => `${dev} ${ino}`,
      () => undefined,
    );
  const outputId = await getFileId(outputPath);
  const inputIds = await Promise.all(inputPaths.map((path) => getFileId(path === "-" ? "/dev/stdin" : path)));
  if (outputId && inputIds.includes(outputId)) {
    throw new InputError(`${outputPath} is one of the data files. Choose another --out.`);
  }
}
