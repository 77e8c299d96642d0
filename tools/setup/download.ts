import { writeFile } from "node:fs/promises";
import { progressLine } from "../cli/progress.ts";
import { cached } from "./cache.ts";
import { sha256 } from "./hash.ts";
import { SetupError } from "./errors.ts";

export interface Download {
  file: string;
  url: string;
  sha256: string;
}

export function verify(name: string, bytes: Uint8Array, expected: string): void {
  const found = sha256(bytes);
  if (found !== expected) {
    throw new SetupError(`${name} has the checksum ${found}, not the expected ${expected}.`);
  }
}

async function receive({ file, url }: Download): Promise<Buffer> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const total = Number(response.headers.get("content-length") ?? Infinity);
  const show = progressLine(`Downloading ${file}`);
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body) {
    chunks.push(chunk);
    show((received += chunk.length), total);
  }
  return Buffer.concat(chunks);
}

/** The path of a verified copy in the cache. */
export function download(item: Download): Promise<string> {
  return cached(`downloads/${item.sha256.slice(0, 16)}/${item.file}`, async (path) => {
    const bytes = await receive(item).catch((error: unknown) => {
      const { message } = ((error as Error).cause ?? error) as Error;
      throw new SetupError(`${item.file} could not be downloaded from ${item.url} (${message}).`);
    });
    verify(item.file, bytes, item.sha256);
    await writeFile(path, bytes);
  });
}
