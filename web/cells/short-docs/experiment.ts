/** Cuts the corpus to each length, and clusters it with each method and seed. */
import type { Agreement, CountOptions, SparseMatrix, Summary } from "topiclab";
import { seedsFrom } from "../counting/methods.ts";
import { fitCounts } from "../counting/models.ts";
import { wordOptions } from "../pipeline/steps.ts";
import type { Corpus, RunContext } from "../shell/index.ts";

export const methods = ["lda", "nmf", "kmeans"] as const;
export const lengths = ["5", "10", "20", "50", "100", "all"] as const;
export const kmeansStarts = 10;
/** Overlap is measured on this many documents, since it takes every pair of them. */
export const overlapSample = 400;

export type Method = (typeof methods)[number];
export type Length = (typeof lengths)[number];

export interface Clustering {
  seed: number;
  labels: Int32Array;
  agreement: Agreement;
  /** Each cluster's best words, by its label. */
  words: Map<number, string[]>;
}

export interface Trial {
  /** One for each seed so far. */
  runs: Clustering[];
  ari: Summary;
}

export interface Cut {
  length: Length;
  vocabulary: string[];
  /** The median number of different counted words in a document. */
  countedWords: number;
  /** The share of same-class pairs of documents that have no counted word in common. */
  strangers: number;
  trials: Partial<Record<Method, Trial>>;
}

export interface Experiment {
  texts: string[];
  /** The row of a document that reads well when cut. */
  example: number;
  /** Those measured so far, shortest first. */
  cuts: Cut[];
}

type Context = RunContext<Experiment>;

export function wordLimit(length: Length): number | undefined {
  return length === "all" ? undefined : Number(length);
}

export function lengthsOf({ cuts }: Corpus): Length[] {
  return lengths.filter((length) => length === "all" || cuts.includes(Number(length)));
}

/** The course's usual five documents for each word would leave short texts almost empty. */
function countOptions(corpus: Corpus): CountOptions {
  return { ...wordOptions(corpus), minDf: 2, maxDf: 0.5 };
}

function firstRows(matrix: SparseMatrix, count: number): SparseMatrix {
  const offsets = matrix.offsets.slice(0, count + 1);
  const [columns, values] = [
    matrix.columns.slice(0, offsets.at(-1)),
    matrix.values.slice(0, offsets.at(-1)),
  ];
  return { rows: offsets.length - 1, cols: matrix.cols, offsets, columns, values };
}

async function describeCut(
  { engine, corpus, call }: Context,
  length: Length,
  texts: string[],
): Promise<Cut> {
  const { vocabulary, matrix } = await engine.count(texts, { ...countOptions(corpus), ...call });
  const sizes = matrix.offsets.subarray(1).map((end, row) => end - (matrix.offsets[row] ?? 0));
  const sample = firstRows(matrix, overlapSample);
  const { data, cols } = await engine.cosineSimilarity(sample, sample, call);
  const classmates = data.filter((_, at) => {
    const [row, other] = [Math.floor(at / cols), at % cols];
    return row < other && corpus.labels?.[row] === corpus.labels?.[other];
  });
  const strangers = classmates.filter((cosine) => cosine === 0).length / classmates.length;
  const { median } = await engine.summarize(sizes, call);
  return { length, vocabulary, countedWords: median, strangers, trials: {} };
}

async function cluster(
  context: Context,
  length: Length,
  texts: string[],
  method: Method,
  seed: number,
): Promise<Pick<Clustering, "labels" | "words">> {
  const { engine, corpus, call } = context;
  const groups = corpus.classes.length;
  const plain = (words: { word: string }[]): string[] => words.slice(0, 3).map(({ word }) => word);
  if (method === "kmeans") {
    const vectors = await corpus.embeddings(engine, { words: wordLimit(length) });
    const { labels } = await engine.kmeans(vectors, {
      nClusters: groups,
      nInit: kmeansStarts,
      seed,
      ...call,
    });
    const info = await engine.describeTopics(texts, labels, { ...wordOptions(corpus), ...call });
    return { labels, words: new Map(info.map(({ id, words }) => [id, plain(words)])) };
  }
  const { labels, components, terms } = await fitCounts(context, texts, countOptions(corpus), {
    method,
    nComponents: groups,
    seed,
  });
  const topics = await engine.topWords(components, terms.vocabulary, call);
  return { labels, words: new Map(topics.map(plain).entries()) };
}

/** The first document that opens in plain prose, with the leading word of its cluster. */
function pickExample(
  texts: string[],
  { labels, words }: Pick<Clustering, "labels" | "words">,
): number {
  const row = texts.findIndex((text, row) => {
    const [opening] = /^(?:[\p{L}',.?]+\s+){15}/u.exec(text) ?? [];
    return opening?.includes(` ${words.get(labels[row] ?? -1)?.[0] ?? ""} `);
  });
  return Math.max(0, row);
}

/** The chosen length comes first, then the rest of the curve, then the further seeds. */
export async function runExperiment(
  { words, seed: firstSeed, seeds }: { words: Length; seed: number; seeds: number },
  shell: Context,
): Promise<Experiment> {
  const { engine, corpus, signal } = shell;
  const context: Context = { ...shell, corpus, call: { signal } };
  const order = lengthsOf(corpus).sort((a, b) => Number(b === words) - Number(a === words));
  const total = order.length * seeds * methods.length;
  const whole = await corpus.texts();
  const cuts = new Map<Length, Cut>();
  const cutTexts = new Map<Length, string[]>();
  let example: number | undefined;
  const snapshot = (): Experiment => ({
    texts: whole,
    example: example ?? 0,
    cuts: lengths.flatMap((length) => cuts.get(length) ?? []),
  });

  let done = 0;
  for (const seed of seedsFrom(firstSeed, seeds)) {
    for (const length of order) {
      const texts = cutTexts.get(length) ?? (await corpus.texts({ words: wordLimit(length) }));
      cutTexts.set(length, texts);
      const cut = cuts.get(length) ?? (await describeCut(context, length, texts));
      const trials = { ...cut.trials };
      for (const method of methods) {
        shell.progress({ stage: "curve", done: done++, total });
        const found = await cluster(context, length, texts, method, seed);
        if (method === "kmeans") example ??= pickExample(whole, found);
        const agreement = await engine.agreement(corpus.labels ?? [], found.labels, context.call);
        const runs = [...(trials[method]?.runs ?? []), { seed, agreement, ...found }];
        trials[method] = {
          runs,
          ari: await engine.summarize(runs.map((run) => run.agreement.ari)),
        };
      }
      cuts.set(length, { ...cut, trials });
      shell.publish(snapshot());
    }
  }
  return snapshot();
}
