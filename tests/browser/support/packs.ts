import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine } from "topiclab";
import { serveFolder, type Server } from "../../../tools/cli/server.ts";
import { writePack } from "../../../tools/data/write-pack.ts";
import { openCorpus } from "../../support/corpus.ts";

export interface SampleOptions {
  size: number;
  labelled?: boolean;
  /** Changes the texts and class names, but not the vectors. */
  rewrite?: (text: string) => string;
}

/** Serves, from an origin of its own, a pack of the default corpus's shortest documents. */
export async function serveSamplePack(options: SampleOptions): Promise<Server> {
  const { size, labelled = true, rewrite = (text) => text } = options;
  const [corpus, engine] = await Promise.all([openCorpus(), createEngine({ sharedMemory: false })]);
  const [texts, embeddings] = await Promise.all([corpus.texts(), corpus.embeddings(engine)]);
  const distinct = [...texts.keys()].filter((row) => texts.indexOf(texts[row]!) === row);
  const rows = distinct.sort((a, b) => texts[a]!.length - texts[b]!.length).slice(0, size);
  const vectors = await engine.packMatrix(await engine.selectRows(embeddings, rows));
  await engine.close();

  const folder = await mkdtemp(join(tmpdir(), "topiclab-pack-"));
  const documents = rows.map((row) => ({
    text: rewrite(texts[row]!),
    label: labelled ? rewrite(corpus.classes[corpus.labels![row]!]!) : undefined,
  }));
  await writePack(
    folder,
    { id: "sample", title: rewrite("Sample"), language: "en", credit: "", documents, cuts: [] },
    { encoder: corpus.encoder, dimensions: embeddings.cols, embed: async () => vectors },
  );
  const headers = { "Access-Control-Allow-Origin": "*" };
  const server = await serveFolder(folder, { port: 0, headers });
  return {
    url: server.url,
    close: () => server.close().then(() => rm(folder, { recursive: true })),
  };
}
