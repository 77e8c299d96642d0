import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Paths in a folder that lasts for the tests of one file. */
export function useScratch(): (...parts: string[]) => string {
  const folder = mkdtempSync(join(tmpdir(), "topiclab-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (...parts) => join(folder, ...parts);
}
