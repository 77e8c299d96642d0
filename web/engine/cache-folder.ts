import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** A path in the user's cache, which all checkouts share. Node only. */
export function cachePath(...parts: string[]): string {
  const { TOPICLAB_CACHE, XDG_CACHE_HOME } = process.env;
  const root = TOPICLAB_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "topiclab");
  return resolve(root, ...parts);
}
