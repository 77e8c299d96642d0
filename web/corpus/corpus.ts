import type { Matrix } from "topiclab";
import { CorpusError } from "./errors.ts";
import {
  brokenPack,
  checkManifest,
  manifestName,
  packLimits,
  type PackManifest,
} from "./format.ts";
import { type OpenFile, openOverHttp, parseJson, readPackFile } from "./transfer.ts";
import { firstWords } from "./words.ts";

export interface Cut {
  /** Takes only each document's first so many words. */
  words?: number;
}

/** The part of the engine that turns stored vectors into a matrix. */
export interface Unpacker {
  unpackMatrix: (bytes: Uint8Array, options: { cols: number }) => Promise<Matrix>;
}

/** A built-in corpus or a course pack. Each of its files is fetched once, when first needed. */
export class Corpus {
  readonly id: string;
  readonly title: string;
  readonly language: string;
  readonly credit: string;
  /** The number of documents. */
  readonly size: number;
  /** An index into `classes` for each document, if the pack has labels. */
  readonly labels: Int32Array | null;
  readonly classes: string[];
  /** The encoder that made the embeddings. */
  readonly encoder: string;
  /** The values of `words` that have embeddings. */
  readonly cuts: number[];
  readonly #manifest: PackManifest;
  readonly #open: OpenFile;
  readonly #files = new Map<string, Promise<unknown>>();

  private constructor(manifest: PackManifest, open: OpenFile) {
    this.id = manifest.id;
    this.title = manifest.title;
    this.language = manifest.language;
    this.credit = manifest.credit;
    this.size = manifest.documents;
    this.labels = manifest.labels && Int32Array.from(manifest.labels);
    this.classes = manifest.classes;
    this.encoder = manifest.encoder;
    this.cuts = Object.keys(manifest.cuts).map(Number);
    this.#manifest = manifest;
    this.#open = open;
  }

  static async open(open: OpenFile): Promise<Corpus> {
    const file = await readPackFile(
      await open(manifestName),
      packLimits.manifestBytes,
      manifestName,
    );
    return new Corpus(checkManifest(await parseJson(file, manifestName)), open);
  }

  async texts({ words }: Cut = {}): Promise<string[]> {
    const name = this.#manifest.texts;
    const texts = await this.#read("texts", name, packLimits.textBytes, async (file) => {
      const json = await parseJson(file, name);
      const complete = Array.isArray(json) && json.length === this.size;
      if (complete && json.every((text) => typeof text === "string")) return json;
      throw brokenPack(`${name} is not a list of ${this.size} texts`);
    });
    return words === undefined ? texts : texts.map((text) => firstWords(text, words));
  }

  async embeddings(engine: Unpacker, { words }: Cut = {}): Promise<Matrix> {
    const { embeddings, cuts, dimensions } = this.#manifest;
    const name = words === undefined ? embeddings : cuts[words];
    if (name === undefined) {
      const lengths = [...this.cuts, "whole"].join(", ");
      throw new CorpusError(
        "no-cut",
        `This corpus has no embeddings of its first ${words} words. It has: ${lengths}.`,
      );
    }
    const expected = 2 * this.size * dimensions;
    const bytes = await this.#read("vectors", name, expected, async (file) => {
      if (file.size === expected) return new Uint8Array(await file.arrayBuffer());
      throw brokenPack(`${name} does not hold ${this.size} vectors of ${dimensions} numbers`);
    });
    return engine.unpackMatrix(bytes, { cols: dimensions });
  }

  #read<T>(
    kind: string,
    name: string,
    limit: number,
    parse: (file: Blob) => Promise<T>,
  ): Promise<T> {
    const key = `${kind}/${name}`;
    const content =
      (this.#files.get(key) as Promise<T> | undefined) ??
      this.#open(name)
        .then((stream) =>
          readPackFile(stream.pipeThrough(new DecompressionStream("gzip")), limit, name),
        )
        .then(parse)
        .catch((error: unknown) => {
          this.#files.delete(key);
          throw error;
        });
    this.#files.set(key, content);
    return content;
  }
}

/** Opens the pack at an address: that of its folder, or of its pack.json. */
export function loadCorpus(address: string | URL): Promise<Corpus> {
  const folder = new URL(address);
  if (!folder.pathname.endsWith(`/${manifestName}`)) {
    folder.pathname = folder.pathname.replace(/\/?$/, "/");
  }
  return Corpus.open(openOverHttp(folder));
}
