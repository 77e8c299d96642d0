import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import manifest from "../../assets/data.json" with { type: "json" };
import { splitWords } from "../../web/corpus/words.ts";
import { sha256 } from "../setup/hash.ts";
import { verify } from "../setup/download.ts";
import type { Document } from "./write-pack.ts";

/** WordNet's lexicographer files, by number. */
const classes = { "05": "animal", "08": "body", "13": "food", "15": "location", "27": "substance" };
const perClass = 400;
const fewestWords = 15;

/** An order that looks random and needs no generator. */
function scramble(documents: Document[], salt: string): Document[] {
  const keyed = documents.map((document) => ({ document, key: sha256(salt, document.text) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ document }) => document);
}

async function readNouns(): Promise<string[]> {
  const { npmFile, sha256: expected } = manifest.wordnet;
  const bytes = await readFile(createRequire(import.meta.url).resolve(npmFile));
  verify(npmFile, bytes, expected);
  return bytes.toString().split("\n");
}

/** The licence at the head of the database, which must go with every copy. */
export async function wordnetNotice(): Promise<string> {
  const head = (await readNouns()).filter((line) => line.startsWith(" "));
  return head.map((line) => line.replace(/^ +\d+/, "").trim()).join("\n");
}

/** Definitions of nouns, without their examples, labelled with their class. */
export async function prepareGlossary(): Promise<Document[]> {
  const lines = await readNouns();
  const chosen = Object.entries(classes).flatMap(([number, label]) => {
    // A line is `offset class … | definition; "example"`.
    const definitions = lines
      .filter((line) => line.startsWith(` ${number} `, 8))
      .map((line) => line.replace(/^.*? \| |[;:] ".*$/g, "").trim())
      .filter((text) => splitWords(text).length >= fewestWords);
    const documents = [...new Set(definitions)].map((text) => ({ text, label }));
    return scramble(documents, "sample").slice(0, perClass);
  });
  return scramble(chosen, "order");
}
