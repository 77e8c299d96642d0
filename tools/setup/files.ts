import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { shortHash } from "./hash.ts";

/** The files at or under these paths, in sorted order. A path may be absent. */
export function filesUnder(...paths: string[]): string[] {
  return paths.filter(existsSync).flatMap((path) => {
    if (!statSync(path).isDirectory()) return [path];
    const names = readdirSync(path).sort();
    return filesUnder(...names.map((name) => join(path, name)));
  });
}

/** Changes when the name or the content of any file at or under these paths does. */
export function hashFiles(...paths: string[]): string {
  return shortHash(...filesUnder(...paths).flatMap((file) => [file, readFileSync(file)]));
}

export async function writeFileAt(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, content);
}
