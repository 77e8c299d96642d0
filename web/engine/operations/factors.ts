import { InputError } from "../errors.ts";
import { type Given, integer, numbers, real, seed, settle, withDefault } from "../options.ts";
import type { Matrix, SparseMatrix } from "../types.ts";
import { checkMatrix, checkSparse, checkWords } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const nComponents = integer(10, 1, 1000);
const prior = withDefault(real(1, 1e-6, 1), undefined);

const nmfRules = { nComponents, maxIter: integer(200, 1, 100_000), tol: real(1e-4, 0), seed };
const plsaRules = { ...nmfRules, tol: real(1e-5, 0) };
const ldaRules = {
  nComponents,
  docTopicPrior: prior,
  topicWordPrior: prior,
  maxIter: integer(10, 1, 10_000),
  maxDocUpdateIter: integer(100, 1, 10_000),
  meanChangeTol: real(1e-3, 0),
  seed,
};
const topWordsRules = { topN: integer(10, 1), relevance: real(1, 0, 1), topicShares: numbers };

export type NmfOptions = Given<typeof nmfRules>;
export type LdaOptions = Given<typeof ldaRules>;
export type PlsaOptions = Given<typeof plsaRules>;
export type TopWordsOptions = Given<typeof topWordsRules>;

export interface TopicFactors {
  /** Documents × topics. Rows sum to 1 in LDA and pLSA. */
  documentTopics: Matrix;
  /** Topics × words. */
  components: Matrix;
  /** Each document's heaviest topic, or -1 if it has no counted word. */
  labels: Int32Array;
  /** The share of the corpus's words that each topic accounts for. */
  topicShares: Float64Array;
  nIter: number;
}

export type NmfModel = TopicFactors & { reconstructionErr: number };
export type LdaModel = TopicFactors & { perplexity: number };
export type PlsaModel = TopicFactors & { logLikelihood: Float64Array };

export interface RelevantWord {
  word: string;
  /** The entry of `components`. */
  weight: number;
  /** P(word | topic). */
  probability: number;
  /** P(word), over all topics. */
  overall: number;
  /** The relevance that the words are ranked by. */
  score: number;
}

export function nmf(task: Task, weights: SparseMatrix, options: NmfOptions): Promise<NmfModel> {
  const settings = settle(nmfRules, options);
  return task.remember("nmf", [checkSparse(weights), settings], (task) =>
    task.drive("nmf", new task.core.Nmf(weights, settings)),
  );
}

export function lda(task: Task, counts: SparseMatrix, options: LdaOptions): Promise<LdaModel> {
  const given = settle(ldaRules, options);
  const settings = {
    ...given,
    docTopicPrior: given.docTopicPrior ?? 1 / given.nComponents,
    topicWordPrior: given.topicWordPrior ?? 1 / given.nComponents,
  };
  return task.remember("lda", [checkSparse(counts), settings], (task) =>
    task.drive("lda", new task.core.Lda(counts, settings)),
  );
}

export function plsa(task: Task, counts: SparseMatrix, options: PlsaOptions): Promise<PlsaModel> {
  const settings = settle(plsaRules, options);
  return task.remember("plsa", [checkSparse(counts), settings], (task) =>
    task.drive("plsa", new task.core.Plsa(counts, settings)),
  );
}

export function topWords(
  task: Task,
  components: Matrix,
  vocabulary: readonly string[],
  options: TopWordsOptions,
): RelevantWord[][] {
  const { topN, relevance, topicShares } = settle(topWordsRules, options);
  if (checkMatrix(components).cols !== checkWords(vocabulary).length) {
    throw new InputError(
      `The components have ${components.cols} columns, but the vocabulary has ${vocabulary.length} words.`,
    );
  }
  const found = task.core.relevantWords(
    components,
    Float64Array.from(topicShares),
    topN,
    relevance,
  );
  const words = Array.from(found.columns, (column, entry) => ({
    word: vocabulary[column] ?? "",
    weight: found.weights[entry] ?? 0,
    probability: found.probabilities[entry] ?? 0,
    overall: found.overall[entry] ?? 0,
    score: found.scores[entry] ?? 0,
  }));
  return Array.from({ length: components.rows }, (_, topic) =>
    words.slice(found.offsets[topic], found.offsets[topic + 1]),
  );
}
