import { readFile, writeFile } from "node:fs/promises";
import { encoderIdentity, type Engine, type Matrix, type ModelOptions } from "topiclab";
import { findNewsgroups, prepareAllPosts } from "../../tools/data/newsgroups.ts";
import { cached } from "../../tools/setup/cache.ts";
import { shortHash } from "../../tools/setup/hash.ts";
import { SetupError } from "../../tools/setup/errors.ts";
import { splitWords } from "../../web/corpus/words.ts";
import { openCorpus } from "../support/corpus.ts";

export interface Documents {
  texts: string[];
  labels: Int32Array | string[];
  embeddings: () => Promise<Matrix>;
}

const passageWords = 20;

/** Embeds once on each machine, since the large sizes take many minutes. */
export async function storedEmbeddings(
  engine: Engine,
  texts: string[],
  options: ModelOptions = {},
): Promise<Matrix> {
  const key = shortHash(encoderIdentity(options), JSON.stringify(texts));
  const file = await cached(`bench-embeddings/${key}`, async (path) => {
    console.error(`  Embedding ${texts.length} texts for later stages`);
    await writeFile(path, await engine.packMatrix(await engine.embed(texts, options)));
  });
  return engine.unpackMatrix(await readFile(file), {
    cols: (await engine.encoderInfo()).dimensions,
  });
}

function passagesOf(text: string): string[] {
  const words = splitWords(text);
  return Array.from({ length: Math.floor(words.length / passageWords) }, (_, index) =>
    words.slice(index * passageWords, (index + 1) * passageWords).join(" "),
  );
}

/** The first `size` of: the course corpus, or else all the posts, or else their 20-word passages. */
export async function loadDocuments(engine: Engine, size: number): Promise<Documents> {
  const course = await openCorpus();
  if (size <= course.size) {
    const rows = [...Array(size).keys()];
    return {
      texts: (await course.texts()).slice(0, size),
      labels: course.labels!.slice(0, size),
      embeddings: async () => engine.selectRows(await course.embeddings(engine), rows),
    };
  }
  const posts = await prepareAllPosts(await findNewsgroups());
  const all =
    size <= posts.length
      ? posts
      : posts.flatMap(({ text, label }) => passagesOf(text).map((text) => ({ text, label })));
  if (size > all.length) throw new SetupError(`The largest size is ${all.length}.`);
  const texts = all.slice(0, size).map(({ text }) => text);
  return {
    texts,
    labels: all.slice(0, size).map(({ label }) => label),
    embeddings: () => storedEmbeddings(engine, texts),
  };
}
