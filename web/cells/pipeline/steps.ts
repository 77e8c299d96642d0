/** BERTopic's steps with the course's settings, so that every cell computes the same model. */
import { anyWord, lettersOnly, type CountOptions, type Matrix, type TopicModel } from "topiclab";
import { param, type Corpus, type Params, type RunContext } from "../shell/index.ts";

/** The parameters of the course's model, for a cell's table. */
export const modelParams = {
  minClusterSize: param.integer(10, 2, 100),
  seed: param.seed(),
  corpus: param.corpus(),
};

/** BERTopic's own settings for UMAP. */
export const umapDefaults = { nNeighbors: 15, nComponents: 5, minDist: 0 };

export type ReduceSettings = Partial<typeof umapDefaults> & { seed: number };
export type ModelSettings = Pick<Params<typeof modelParams>, "minClusterSize" | "seed">;

type Context = Pick<RunContext, "engine" | "corpus" | "call">;

export function isEnglish({ language }: Corpus): boolean {
  return language.split("-")[0] === "en";
}

/** How the course splits a corpus into words. */
export function wordOptions(corpus: Corpus): Pick<CountOptions, "stopWords" | "tokenPattern"> {
  return isEnglish(corpus)
    ? { stopWords: "english", tokenPattern: lettersOnly }
    : { stopWords: null, tokenPattern: anyWord };
}

/** The same, keeping only the words that the course's count models use. */
export function vocabularyOptions(corpus: Corpus): CountOptions {
  return { ...wordOptions(corpus), minDf: 5, maxDf: 0.5 };
}

/** UMAP, on the corpus's own embeddings unless others are given. */
export async function reduce(
  { engine, corpus, call }: Context,
  settings: ReduceSettings,
  given?: Matrix,
): Promise<Matrix> {
  const { nNeighbors, nComponents, minDist, seed } = { ...umapDefaults, ...settings };
  const options = { nNeighbors, nComponents, minDist, seed, metric: "cosine", ...call } as const;
  return engine.umap(given ?? (await corpus.embeddings(engine)), options);
}

/** A second UMAP, to two dimensions and less tightly packed, that is only for drawing. */
export function mapOf(context: Context, settings: ReduceSettings, given?: Matrix): Promise<Matrix> {
  return reduce(context, { ...settings, nComponents: 2, minDist: 0.3 }, given);
}

/** The whole pipeline, on the corpus's own embeddings unless others are given. */
export async function fitModel(
  { engine, corpus, call }: Context,
  { minClusterSize, seed }: ModelSettings,
  given?: Matrix,
): Promise<TopicModel> {
  const [texts, embeddings] = await Promise.all([
    corpus.texts(),
    given ?? corpus.embeddings(engine),
  ]);
  return engine.fit(texts, { embeddings, minClusterSize, seed, ...wordOptions(corpus), ...call });
}

export interface Sizes {
  topics: number;
  outliers: number;
  outlierShare: number;
}

export function sizesOf(labels: Int32Array): Sizes {
  const outliers = labels.filter((label) => label < 0).length;
  const topics = new Set(labels.filter((label) => label >= 0)).size;
  return { topics, outliers, outlierShare: outliers / labels.length };
}
