import { readFile, rm, writeFile } from "node:fs/promises";
import manifest from "../../assets/data.json" with { type: "json" };
import type { Catalog } from "../../web/corpus/catalog.ts";
import { standardCuts } from "../../web/corpus/format.ts";
import { type Embedder, embedderOf, withEngine } from "../data/embedder.ts";
import { prepareGlossary, wordnetNotice } from "../data/glossary.ts";
import { courseGroups, findNewsgroups, prepareNewsgroups } from "../data/newsgroups.ts";
import { type PackContent, writePack } from "../data/write-pack.ts";
import { cached } from "../setup/cache.ts";
import { SetupError } from "../setup/errors.ts";
import { hashFiles, writeFileAt } from "../setup/files.ts";
import { shortHash } from "../setup/hash.ts";
import { whenChanged } from "./stamps.ts";

const folder = "build/corpora";
const shared = { language: "en", cuts: standardCuts };
const newsgroups = { id: "newsgroups", title: "Posts from four of the 20 Newsgroups" };
const glossary = { id: "glossary", title: "WordNet glossary entries from five classes" };

/** Embedding takes minutes, so every checkout shares the vectors of equal texts and encoder. */
function withCache(embedder: Embedder, corpus: string): Embedder {
  const embed: Embedder["embed"] = async (texts, what) => {
    const name = `embeddings/${shortHash(embedder.encoder, JSON.stringify(texts))}`;
    const make = async (path: string): Promise<void> =>
      writeFile(path, await embedder.embed(texts, `the ${corpus}, ${what}`));
    return readFile(await cached(name, make));
  };
  return { ...embedder, embed };
}

async function writeCorpora(archive: string | SetupError): Promise<void> {
  const packs: PackContent[] = [];
  if (typeof archive === "string") {
    const documents = await prepareNewsgroups(archive, courseGroups);
    packs.push({ ...shared, ...newsgroups, credit: manifest.newsgroups.credit, documents });
  }
  packs.push({
    ...shared,
    ...glossary,
    credit: manifest.wordnet.credit,
    documents: await prepareGlossary(),
  });

  await rm(folder, { recursive: true, force: true });
  await withEngine({}, async (engine) => {
    const embedder = await embedderOf(engine);
    for (const pack of packs)
      await writePack(`${folder}/${pack.id}`, pack, withCache(embedder, pack.id));
  });
  await writeFileAt(`${folder}/${glossary.id}/LICENSE.txt`, await wordnetNotice());
  const catalog: Catalog = {
    default: typeof archive === "string" ? newsgroups.id : glossary.id,
    corpora: packs.map(({ id, title, credit, documents }) => ({
      id,
      title,
      credit,
      documents: documents.length,
    })),
    missing: typeof archive === "string" ? [] : [{ ...newsgroups, reason: archive.message }],
  };
  await writeFileAt(`${folder}/index.json`, JSON.stringify(catalog));
}

/** The built-in corpora as course packs. The glossary stands in if the newsgroups cannot be had. */
export async function buildCorpora(): Promise<void> {
  const archive = await findNewsgroups().catch((error: unknown) => {
    if (!(error instanceof SetupError)) throw error;
    console.error(
      `${error.message}\nThe course will run on the glossary corpus instead. For the newsgroups, put that file in a folder and set TOPICLAB_DATA to it.`,
    );
    return error;
  });
  const { encoderIdentity } = await import("topiclab");
  const sources = hashFiles(
    "assets/data.json",
    "tools/data",
    "tools/build/corpora.ts",
    "web/corpus",
  );
  const inputs = [sources, encoderIdentity(), typeof archive === "string"].join(" ");
  await whenChanged(folder, inputs, () => writeCorpora(archive));
}
