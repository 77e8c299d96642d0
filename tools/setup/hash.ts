import { createHash } from "node:crypto";

export function sha256(...parts: (string | Uint8Array)[]): string {
  return parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");
}

/** Long enough to tell contents apart, short enough for a file name. */
export function shortHash(...parts: (string | Uint8Array)[]): string {
  return sha256(...parts).slice(0, 16);
}
