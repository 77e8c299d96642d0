import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { list } from "tar";
import manifest from "../../assets/data.json" with { type: "json" };
import { space, splitWords } from "../../web/corpus/words.ts";
import { download } from "../setup/download.ts";
import { SetupError } from "../setup/errors.ts";
import { numpyShuffle } from "./numpy-shuffle.ts";
import type { Document } from "./write-pack.ts";

export const courseGroups = [
  "comp.graphics",
  "rec.sport.hockey",
  "sci.space",
  "soc.religion.christian",
];

const fewestWords = 20;
const outerSpace = new RegExp(`^${space}+|(?<!${space})${space}+$`, "gu");
const signatureRule = new RegExp(`^${space}*-*${space}*$`, "u");
const quotation = /^[>|]|^In article|^Quoted from|writes in|(?:writes|wrote|says|said):/;

/** The copy in TOPICLAB_DATA, or else the publisher's. */
export async function findNewsgroups(): Promise<string> {
  const folder = process.env.TOPICLAB_DATA;
  const local = folder && resolve(folder, manifest.newsgroups.file);
  return local && existsSync(local) ? local : download(manifest.newsgroups);
}

function withoutHeader(post: string): string {
  const end = post.indexOf("\n\n");
  return end < 0 ? "" : post.slice(end + 2);
}

function withoutFooter(post: string): string {
  const lines = post.replace(outerSpace, "").split("\n");
  const start = lines.findLastIndex((line) => signatureRule.test(line));
  return start > 0 ? lines.slice(0, start).join("\n") : post;
}

function withoutQuotes(post: string): string {
  const lines = post.split("\n");
  return lines.filter((line) => !quotation.test(line)).join("\n");
}

function bodyOf(post: string): string {
  return withoutQuotes(withoutFooter(withoutHeader(post)));
}

/** One split, by group and then by file name. */
async function readPosts(archive: string, split: "train" | "test"): Promise<Required<Document>[]> {
  const posts: { path: string; label: string; chunks: Buffer[] }[] = [];
  await list({
    file: archive,
    onReadEntry: (entry) => {
      const label = /^20news-bydate-\w+\/([^/]+)\/\d+$/.exec(entry.path)?.[1];
      if (!label || !entry.path.startsWith(`20news-bydate-${split}/`)) return;
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      posts.push({ path: entry.path, label, chunks });
    },
  }).catch((error: unknown) => {
    throw new SetupError(`${archive} cannot be read (${(error as Error).message}).`);
  });
  // A local copy may be repacked, so it is checked by its posts and not by its checksum.
  const expected = manifest.newsgroups.trainingPosts;
  if (split === "train" && posts.length !== expected) {
    throw new SetupError(`${archive} holds ${posts.length} training posts, not ${expected}.`);
  }
  return posts
    .sort((a, b) => (a.path < b.path ? -1 : 1))
    .map(({ label, chunks }) => ({ label, text: Buffer.concat(chunks).toString("latin1") }));
}

/**
 * The posts of 20 words or more among those of scikit-learn's `fetch_20newsgroups(categories=groups,
 * random_state=0, remove=("headers", "footers", "quotes"))`, in its order.
 */
export async function prepareNewsgroups(archive: string, groups: string[]): Promise<Document[]> {
  // scikit-learn shuffles once as it reads the folders, and again after it has chosen the groups.
  const all = numpyShuffle(await readPosts(archive, "train"), 0);
  const chosen = all.filter(({ label }) => groups.includes(label));
  return numpyShuffle(chosen, 0)
    .map(({ label, text }) => ({ label, text: bodyOf(text) }))
    .filter(({ text }) => splitWords(text).length >= fewestWords);
}

/** All 18,846 posts of both splits, shuffled. Some are blank. */
export async function prepareAllPosts(archive: string): Promise<Required<Document>[]> {
  const posts = [...(await readPosts(archive, "train")), ...(await readPosts(archive, "test"))];
  return numpyShuffle(posts, 0).map(({ label, text }) => ({ label, text: bodyOf(text) }));
}
