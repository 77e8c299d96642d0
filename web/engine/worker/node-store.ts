import { randomUUID } from "node:crypto";
import { existsSync, openAsBlob } from "node:fs";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { cachePath } from "../cache-folder.ts";
import type { Store } from "./host.ts";

/** Answers for a file as a server would. */
export async function fileResponse(path: string | URL): Promise<Response> {
  return existsSync(path)
    ? new Response(await openAsBlob(path))
    : new Response(null, { status: 404 });
}

export const nodeStore: Store = {
  has: (key) => Promise.resolve(existsSync(cachePath("models", key))),
  read: (key) => fileResponse(cachePath("models", key)),
  async write(key, bytes) {
    // Another process sees the whole file or none.
    const draft = cachePath("models", `${key}.${randomUUID()}`);
    await mkdir(cachePath("models"), { recursive: true });
    try {
      await writeFile(draft, bytes);
      await rename(draft, cachePath("models", key));
    } finally {
      await rm(draft, { force: true });
    }
  },
};
