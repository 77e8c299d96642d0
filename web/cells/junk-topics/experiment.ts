/** Spoils the corpus, applies a remedy, and fits the model to what results. */
import { InputError, type Matrix, type TopicInfo } from "topiclab";
import junk from "../../../assets/junk-texts.json" with { type: "json" };
import type { Cut } from "../../corpus/corpus.ts";
import { mapOf, modelParams, wordOptions } from "../pipeline/steps.ts";
import { param, type Corpus, type Params, type RunContext } from "../shell/index.ts";
import { t } from "./strings.ts";

export const params = {
  junk: param.choice("footer", ["footer", "signature", "spanish"]),
  percent: param.integer(3, 1, 10, { when: { junk: ["footer", "signature"] } }),
  spanishTexts: param.integer(20, 1, junk.spanish.length, { when: { junk: ["spanish"] } }),
  remedy: param.choice("none", ["none", "stopWords", "clean"]),
  minClusterSize: { ...modelParams.minClusterSize, advanced: true },
  seed: param.seed(param.courseSeed, { advanced: true }),
  corpus: modelParams.corpus,
};

export type Settings = Params<typeof params>;

/** Short documents are quick to embed again, and they are the ones that junk overwhelms. */
const shortLength = 20;
/** Cleaning drops each line that is in so many documents. */
export const repeatsToDrop = 5;
/** Cleaning drops each document in which more than this share of the words are Spanish stop words. */
export const spanishShareToDrop = 0.2;

export interface Result {
  /** What the model saw. The documents that cleaning dropped are left out. */
  texts: string[];
  /** For each text, its class; -1 for an added one or without classes. */
  classes: number[];
  /** The rows that were given junk. */
  marked: number[];
  topics: Int32Array;
  info: TopicInfo[];
  map: Matrix;
  junkWords: string[];
  /** How many texts went through the encoder here. */
  embedded: number;
}

interface Document {
  text: string;
  /** Its row in the corpus, unless it was added. */
  row?: number;
  marked: boolean;
}

export function cutOf({ cuts }: Corpus): Cut {
  return cuts.includes(shortLength) ? { words: shortLength } : {};
}

/** The distance between the documents that get the line. */
export function strideOf({ percent }: Settings): number {
  return Math.round(100 / percent);
}

function spoil(texts: string[], settings: Settings): Document[] {
  const kind = settings.junk;
  const documents = texts.map((text, row) =>
    kind !== "spanish" && row % strideOf(settings) === 0
      ? { text: `${text}\n${junk[kind]}`, row, marked: true }
      : { text, row, marked: false },
  );
  const added = kind === "spanish" ? junk.spanish.slice(0, settings.spanishTexts) : [];
  return [...documents, ...added.map((text) => ({ text, marked: true }))];
}

function withoutRepeatedLines(documents: Document[]): Document[] {
  const counts = new Map<string, number>();
  for (const line of documents.flatMap(({ text }) => [...new Set(text.split("\n"))])) {
    counts.set(line, (counts.get(line) ?? 0) + 1);
  }
  const isRare = (line: string): boolean => (counts.get(line) ?? 0) < repeatsToDrop;
  return documents
    .map((document) => ({ ...document, text: document.text.split("\n").filter(isRare).join("\n") }))
    .filter(({ text }) => text.trim() !== "");
}

function isSpanish({ text }: Document): boolean {
  const words = text.toLowerCase().split(/\s+/).filter(Boolean);
  const spanish = words.filter((word) => junk.spanishStopWords.includes(word));
  return spanish.length > spanishShareToDrop * words.length;
}

/** Like a real cleaning step, this looks only at the texts, and not at which ones were spoiled. */
function clean(documents: Document[], settings: Settings): Document[] {
  return settings.junk === "spanish"
    ? documents.filter((document) => !isSpanish(document))
    : withoutRepeatedLines(documents);
}

/** The corpus's own vector for each text that is as it was, and a new one for each of the others. */
async function vectorsOf(
  documents: Document[],
  originals: string[],
  { engine, corpus, call, embed }: RunContext<Result>,
): Promise<{ embeddings: Matrix; embedded: number }> {
  const stored = await corpus.embeddings(engine, cutOf(corpus));
  const rows = documents.map(({ row = 0 }) => row);
  const embeddings = await engine.selectRows(stored, rows, call);
  const changed = [...documents.entries()].filter(
    ([, { text, row = -1 }]) => text !== originals[row],
  );
  if (changed.length === 0) return { embeddings, embedded: 0 };

  const { cols, data, encoder } = await embed(changed.map(([, { text }]) => text));
  if (encoder !== corpus.encoder)
    throw new InputError(t("otherEncoder", { encoder: corpus.encoder }));
  changed.forEach(([place], row) => {
    embeddings.data.set(data.subarray(row * cols, (row + 1) * cols), place * cols);
  });
  return { embeddings, embedded: changed.length };
}

export async function experiment(settings: Settings, context: RunContext<Result>): Promise<Result> {
  const { engine, corpus, call } = context;
  const { minClusterSize, seed, remedy } = settings;
  const originals = await corpus.texts(cutOf(corpus));
  const spoiled = spoil(originals, settings);
  const documents = remedy === "clean" ? clean(spoiled, settings) : spoiled;
  const texts = documents.map(({ text }) => text);
  const { embeddings, embedded } = await vectorsOf(documents, originals, context);

  const words = { ...wordOptions(corpus), ...call };
  const junkText =
    settings.junk === "spanish" ? junk.spanishStopWords.join(" ") : junk[settings.junk];
  const { vocabulary: junkWords } = await engine.count([junkText], words);
  if (remedy === "stopWords") {
    const tokens = (await engine.tokenize(texts, words)).flat();
    const usual = tokens.filter(({ isStopWord }) => isStopWord).map(({ word }) => word);
    words.stopWords = [...new Set([...usual, ...junkWords])];
  }
  const { topics, info } = await engine.fit(texts, { embeddings, minClusterSize, seed, ...words });
  return {
    texts,
    classes: documents.map(({ row = -1 }) => corpus.labels?.[row] ?? -1),
    marked: documents.flatMap(({ marked }, place) => (marked ? [place] : [])),
    topics,
    info,
    map: await mapOf(context, { seed }, embeddings),
    junkWords,
    embedded,
  };
}
