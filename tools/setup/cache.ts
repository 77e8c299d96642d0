import { existsSync } from "node:fs";
import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { cachePath } from "../../web/engine/cache-folder.ts";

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
