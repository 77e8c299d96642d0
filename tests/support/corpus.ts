import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { type Catalog, Corpus } from "../../web/corpus/index.ts";

export const catalog = JSON.parse(readFileSync("build/corpora/index.json", "utf8")) as Catalog;

/** For `describe.skipIf(!hasNewsgroups)`. */
export const hasNewsgroups = catalog.corpora.some(({ id }) => id === "newsgroups");

export function openPack(folder: string): Promise<Corpus> {
  return Corpus.open(async (name) => new Blob([await readFile(join(folder, name))]).stream());
}

/** A built-in corpus, as the build left it. */
export function openCorpus(id = catalog.default): Promise<Corpus> {
  return openPack(join("build/corpora", id));
}
