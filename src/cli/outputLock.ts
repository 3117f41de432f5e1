import { constants, type FileHandle, open, readdir, rm } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

export interface OutputLock extends AsyncDisposable {
  /** Records the temporary file in the lock file, so that the next holder can remove it if this process is killed. */
  recordTemporaryFile(temporaryPath: string): Promise<void>;
}

/** Removes `path`.N, where the lock file records ".N", and `path`.PID.tmp, which release 0.2 left behind. */
async function removeStaleTemporaryFiles(path: string, lockFile: FileHandle): Promise<void> {
  const recordedSuffix = /^\.\d+$/.exec(await lockFile.readFile("utf8"))?.[0];
  const name = basename(path);
  for (const entry of await readdir(dirname(path), { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.startsWith(name)) continue;
    const suffix = entry.name.slice(name.length);
    if (suffix === recordedSuffix || /^\.\d+\.tmp$/.test(suffix)) await rm(path + suffix);
  }
}

/**
 * Takes the exclusive right to write `path`, or returns undefined if another process has it. The lock is the operating
 * system's, so it ends with the process, even after SIGKILL.
 */
export async function tryLockOutput(path: string): Promise<OutputLock | undefined> {
  const { tryLock } = await import("fs-native-extensions");
  const lockPath = join(dirname(path), `.${basename(path)}.ktg-lock`);
  await using resources = new AsyncDisposableStack();
  const lockFile = resources.use(await open(lockPath, constants.O_RDWR | constants.O_CREAT | constants.O_NOFOLLOW));
  if (!tryLock(lockFile.fd)) return undefined;
  // The previous holder unlinked this file between `open` and `tryLock`.
  if ((await lockFile.stat()).nlink === 0) return await tryLockOutput(path);
  resources.defer(() => rm(lockPath, { force: true }));
  await removeStaleTemporaryFiles(path, lockFile);

  const heldResources = resources.move();
  return {
    async recordTemporaryFile(temporaryPath) {
      await lockFile.truncate();
      await lockFile.write(/\.\d+$/.exec(temporaryPath)![0], 0);
    },
    [Symbol.asyncDispose]: () => heldResources.disposeAsync(),
  };
}
