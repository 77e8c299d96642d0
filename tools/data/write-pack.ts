import { readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import {
  checkLimit,
  checkManifest,
  manifestName,
  oversizedPack,
  packFormat,
  packLimits,
  type PackManifest,
  packVersion,
} from "../../web/corpus/format.ts";
import { firstWords } from "../../web/corpus/words.ts";
import { shortHash } from "../setup/hash.ts";
import { writeFileAt } from "../setup/files.ts";
import type { Embedder } from "./embedder.ts";

export interface Document {
  text: string;
  label?: string;
}

export interface PackContent extends Pick<PackManifest, "id" | "title" | "language" | "credit"> {
  documents: Document[];
  cuts: number[];
}

/** Embeds each distinct text once: a short document is the same at several cuts. */
function withoutRepeats({ embed, dimensions }: Embedder): Embedder["embed"] {
  const known = new Map<string, Uint8Array>();
  const rowBytes = 2 * dimensions;
  return async (texts, what) => {
    const fresh = [...new Set(texts)].filter((text) => !known.has(text));
    const rows = fresh.length > 0 ? await embed(fresh, what) : new Uint8Array();
    fresh.forEach((text, row) =>
      known.set(text, rows.subarray(row * rowBytes, (row + 1) * rowBytes)),
    );
    return Buffer.concat(texts.flatMap((text) => known.get(text) ?? []));
  };
}

function checkSize(what: string, content: string, limit: number): void {
  if (Buffer.byteLength(content) > limit) {
    throw oversizedPack(`its ${what} take more than ${limit / 1e6} MB`);
  }
}

/** Writes a course pack. Anything that a reader would refuse is refused before the embedding. */
export async function writePack(
  folder: string,
  content: PackContent,
  embedder: Embedder,
): Promise<void> {
  const { documents, cuts, ...description } = content;
  checkLimit("documents", documents.length);
  const texts = documents.map(({ text }) => text);
  const textsJson = JSON.stringify(texts);
  checkSize("texts", textsJson, packLimits.textBytes);
  const classes = [...new Set(documents.flatMap(({ label }) => label ?? []))].sort();
  const classNumbers = new Map(classes.map((name, index) => [name, index]));
  const labels = documents.map(({ label = "" }) => classNumbers.get(label));
  const manifest = checkManifest({
    format: packFormat,
    version: packVersion,
    ...description,
    documents: documents.length,
    encoder: embedder.encoder,
    dimensions: embedder.dimensions,
    texts: "texts",
    embeddings: "embeddings",
    cuts: {},
    classes,
    labels: classes.length > 0 ? labels : null,
  });
  checkSize("labels", JSON.stringify(manifest), packLimits.manifestBytes - 10_000);

  // Named by content, so no cache can mix two versions. Not named .gz, which some hosts unpack.
  const files = new Map<string, string | Uint8Array>();
  function add(kind: string, bytes: string | Uint8Array): string {
    const name = `${kind}-${shortHash(bytes)}.bin`;
    files.set(name, bytes);
    return name;
  }
  const embed = withoutRepeats(embedder);
  manifest.texts = add("texts", textsJson);
  manifest.embeddings = add("vectors", await embed(texts, "whole documents"));
  for (const words of cuts) {
    const shortened = texts.map((text) => firstWords(text, words));
    manifest.cuts[words] = add("vectors", await embed(shortened, `first ${words} words`));
  }
  for (const [name, bytes] of files) {
    await writeFileAt(join(folder, name), gzipSync(bytes, { level: 9 }));
  }
  await writeFileAt(join(folder, manifestName), JSON.stringify(manifest));
  // An earlier version may hold texts that its owner has since taken out.
  for (const name of await readdir(folder)) {
    if (/^(texts|vectors)-[\da-f]+\.bin$/.test(name) && !files.has(name))
      await rm(join(folder, name));
  }
}
