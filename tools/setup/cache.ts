import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";

/** A place in the cache that all of this user's checkouts share. */
export function cachePath(...parts: string[]): string {
  const { TOPICLAB_CACHE, XDG_CACHE_HOME = join(homedir(), ".cache") } = process.env;
  return resolve(TOPICLAB_CACHE ?? join(XDG_CACHE_HOME, "topiclab"), ...parts);
}

export function sha256(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

/** Long enough to tell contents apart, short enough for a file name. */
export function shortHash(...parts: (string | Uint8Array)[]): string {
  return sha256(...parts).slice(0, 16);
}

async function waitForLock(path: string): Promise<() => Promise<void>> {
  for (let tries = 0; ; tries++) {
    try {
      return await lock(path, { realpath: false, stale: 60_000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (tries === 0) console.error(`  Waiting for another build to make ${path}`);
      await setTimeout(1000);
    }
  }
}

/** The path of a cached file or folder. Of several builds one makes it; a half-made one is redone. */
export async function cached(
  name: string,
  make: (path: string) => Promise<unknown>,
): Promise<string> {
  const path = cachePath(name);
  const receipt = `${path}.done`;
  const isMade = (): boolean => existsSync(receipt) && existsSync(path);
  if (isMade()) return path;
  await mkdir(dirname(path), { recursive: true });
  const release = await waitForLock(path);
  try {
    if (isMade()) return path;
    await Promise.all([receipt, path].map((old) => rm(old, { recursive: true, force: true })));
    await make(path);
    await writeFile(receipt, "");
    return path;
  } finally {
    await release();
  }
}
