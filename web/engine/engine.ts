import { Connection, type Platform } from "./connection.ts";
import type { ModelOptions } from "./encoder/models.ts";
import type { Tokens } from "./encoder/tokenizer.ts";
import { files } from "./files.ts";
import type { Embeddings, EmbedOptions, EncoderInfo } from "./operations/embed.ts";
import type { Agreement, AgreementOptions } from "./operations/agreement.ts";
import type { NeighborAgreement, NeighborOptions, Neighbors } from "./operations/neighbors.ts";
import type { FitOptions } from "./operations/fit.ts";
import type {
  Ctfidf,
  CtfidfOptions,
  TopicInfo,
  TopicWordOptions,
} from "./operations/topic-words.ts";
import type {
  Coherence,
  Diversity,
  TopicWordLists,
  WordPair,
  WordScoreOptions,
} from "./operations/coherence.ts";
import type {
  LdaModel,
  LdaOptions,
  NmfModel,
  NmfOptions,
  PlsaModel,
  PlsaOptions,
  RelevantWord,
  TopWordsOptions,
} from "./operations/factors.ts";
import type { KMeansOptions, KMeansResult } from "./operations/kmeans.ts";
import type { LsaOptions, PcaOptions, Projection } from "./operations/projection.ts";
import type { NoiseOptions, Stability, StabilityOptions } from "./operations/stability.ts";
import type { Summary } from "./operations/summaries.ts";
import type { UmapOptions } from "./operations/umap.ts";
import type {
  CountOptions,
  TermMatrix,
  TfidfOptions,
  Token,
  TokenizeOptions,
} from "./operations/words.ts";
import { TopicModel } from "./topic-model.ts";
import type { CallOptions, EngineOptions, Labels, Matrix, SparseMatrix } from "./types.ts";
import type { ExcessOfMass, ExcessOfMassOptions } from "./operations/excess-of-mass.ts";
import type * as density from "./operations/hdbscan.ts";

/** Every computation of the course. Each call runs in a worker, which remembers its stages. */
export class Engine {
  readonly #connection: Connection;

  private constructor(connection: Connection) {
    this.#connection = connection;
  }

  /** @internal */
  static start(platform: Platform, options: EngineOptions): Engine {
    const connection = new Connection(platform, files, options);
    // The worker loads while the caller fetches its data. If it cannot, each call says why.
    connection.call("ready", {}).catch(() => undefined);
    return new Engine(connection);
  }

  /** How many threads share the work. */
  get threads(): number {
    return this.#connection.setup.threads;
  }

  // Texts to vectors

  /** A sentence vector for each text. The first call loads the model. */
  embed(texts: readonly string[], options?: EmbedOptions & CallOptions): Promise<Embeddings> {
    return this.#connection.call("embed", texts, options);
  }

  /** The token ids that the model reads for each text. */
  tokenIds(texts: readonly string[], options?: ModelOptions & CallOptions): Promise<Tokens[]> {
    return this.#connection.call("tokenIds", texts, options);
  }

  /** A model's size and whether it is cached, without any request to the network. */
  encoderInfo(options?: ModelOptions & CallOptions): Promise<EncoderInfo> {
    return this.#connection.call("encoderInfo", options);
  }

  /** A model's files, checked, by their paths in a mirror. */
  modelFiles(options?: ModelOptions & CallOptions): Promise<Map<string, Uint8Array>> {
    return this.#connection.call("modelFiles", options);
  }

  // Counting words

  /** Each text's words in order, as `count` sees them. */
  tokenize(texts: readonly string[], options?: TokenizeOptions & CallOptions): Promise<Token[][]> {
    return this.#connection.call("tokenize", texts, options);
  }

  /** How often each term occurs in each text, as scikit-learn's `CountVectorizer` counts. */
  count(texts: readonly string[], options?: CountOptions & CallOptions): Promise<TermMatrix> {
    return this.#connection.call("count", texts, options);
  }

  /** Counts weighted as by scikit-learn's `TfidfVectorizer`. */
  tfidf(
    texts: readonly string[],
    options?: TfidfOptions & CallOptions,
  ): Promise<TermMatrix & { idf: Float32Array }> {
    return this.#connection.call("tfidf", texts, options);
  }

  // Neighbours and layouts

  /** Each row's nearest other rows, exactly. */
  neighbors(
    points: Matrix | SparseMatrix,
    options?: NeighborOptions & CallOptions,
  ): Promise<Neighbors> {
    return this.#connection.call("neighbors", points, options);
  }

  /** The share of each row's neighbours that have its label. */
  neighborAgreement(
    neighbors: Neighbors,
    labels: Labels,
    options?: CallOptions,
  ): Promise<NeighborAgreement> {
    return this.#connection.call("neighborAgreement", neighbors, labels, options);
  }

  /** Lays the rows out in a few dimensions, keeping neighbours together. */
  umap(points: Matrix, options?: UmapOptions & CallOptions): Promise<Matrix> {
    return this.#connection.call("umap", points, options);
  }

  /** Projects the rows on the directions in which they vary most. */
  pca(points: Matrix, options?: PcaOptions & CallOptions): Promise<Projection> {
    return this.#connection.call("pca", points, options);
  }

  // Clustering

  /** Finds the dense groups among the rows, and leaves the rest as noise. */
  hdbscan(
    matrix: Matrix,
    options?: density.HdbscanOptions & CallOptions,
  ): Promise<density.HdbscanResult> {
    return this.#connection.call("hdbscan", matrix, options);
  }

  /** Rows × HDBSCAN's clusters: the probability that each row belongs to each. */
  membership(matrix: Matrix, options?: density.HdbscanOptions & CallOptions): Promise<Matrix> {
    return this.#connection.call("membership", matrix, options);
  }

  /** HDBSCAN's cluster count and outlier share at each `minClusterSize` of `sizes`. */
  hdbscanSweep(
    matrix: Matrix,
    sizes: ArrayLike<number>,
    options?: density.HdbscanSweepOptions & CallOptions,
  ): Promise<density.HdbscanSweep> {
    return this.#connection.call("hdbscanSweep", matrix, sizes, options);
  }

  /** HDBSCAN's first stage: core distances and the spanning tree under mutual reachability. */
  spanningTree(
    matrix: Matrix,
    options?: density.HdbscanOptions & CallOptions,
  ): Promise<density.SpanningTree> {
    return this.#connection.call("spanningTree", matrix, options);
  }

  /** Splits the rows around `nClusters` centres, as scikit-learn's `KMeans` does. */
  kmeans(points: Matrix, options?: KMeansOptions & CallOptions): Promise<KMeansResult> {
    return this.#connection.call("kmeans", points, options);
  }

  /** HDBSCAN's selection on a sum of Gaussians on [0, 1], each a row: mean, deviation, weight. */
  excessOfMass(bumps: Matrix, options?: ExcessOfMassOptions & CallOptions): Promise<ExcessOfMass> {
    return this.#connection.call("excessOfMass", bumps, options);
  }

  // Topics from counts

  /** Latent semantic analysis, as scikit-learn's `TruncatedSVD`. */
  lsa(weights: SparseMatrix, options?: LsaOptions & CallOptions): Promise<Projection> {
    return this.#connection.call("lsa", weights, options);
  }

  /** Probabilistic latent semantic analysis, by expectation–maximisation. */
  plsa(counts: SparseMatrix, options?: PlsaOptions & CallOptions): Promise<PlsaModel> {
    return this.#connection.call("plsa", counts, options);
  }

  /** Latent Dirichlet allocation, as scikit-learn's `LatentDirichletAllocation`. */
  lda(counts: SparseMatrix, options?: LdaOptions & CallOptions): Promise<LdaModel> {
    return this.#connection.call("lda", counts, options);
  }

  /** Non-negative matrix factorisation, as scikit-learn's `NMF`. */
  nmf(weights: SparseMatrix, options?: NmfOptions & CallOptions): Promise<NmfModel> {
    return this.#connection.call("nmf", weights, options);
  }

  /** Each topic's best words, by weight or by LDAvis's relevance. */
  topWords(
    components: Matrix,
    vocabulary: readonly string[],
    options?: TopWordsOptions & CallOptions,
  ): Promise<RelevantWord[][]> {
    return this.#connection.call("topWords", components, vocabulary, options);
  }

  // Topics from clusters

  /** All of BERTopic: embeds the texts, reduces, clusters, and names each cluster. */
  async fit(texts: readonly string[], options?: FitOptions & CallOptions): Promise<TopicModel> {
    return new TopicModel(this.#connection, await this.#connection.call("fit", texts, options));
  }

  /** Words and representative texts for groups that are already known. */
  describeTopics(
    texts: readonly string[],
    labels: Labels,
    options?: TopicWordOptions & CallOptions,
  ): Promise<TopicInfo[]> {
    return this.#connection.call("describeTopics", texts, labels, options);
  }

  /** Class-based TF-IDF scores, with every quantity in their formula. */
  ctfidf(
    texts: readonly string[],
    labels: Labels,
    options?: CtfidfOptions & CallOptions,
  ): Promise<Ctfidf> {
    return this.#connection.call("ctfidf", texts, labels, options);
  }

  /** Renumbers clusters as `fit` numbers its topics: the largest is 0, and -1 stays. */
  numberBySize(labels: Labels, options?: CallOptions): Promise<Int32Array> {
    return this.#connection.call("numberBySize", labels, options);
  }

  // Scores

  /** ARI, homogeneity and their kin, with the table and the sums behind them. */
  agreement(
    classes: Labels,
    clusters: Labels,
    options?: AgreementOptions & CallOptions,
  ): Promise<Agreement> {
    return this.#connection.call("agreement", classes, clusters, options);
  }

  /** How much more often than chance two words share a document, with the counts behind it. */
  npmi(
    first: string,
    second: string,
    counts: TermMatrix,
    options?: CallOptions,
  ): Promise<WordPair> {
    return this.#connection.call("npmi", first, second, counts, options);
  }

  /** The mean NPMI over each topic's pairs of top words. */
  coherence(
    topics: TopicWordLists,
    counts: TermMatrix,
    options?: WordScoreOptions & CallOptions,
  ): Promise<Coherence> {
    return this.#connection.call("coherence", topics, counts, options);
  }

  /** The share of distinct words among all the topics' top words. */
  diversity(topics: TopicWordLists, options?: WordScoreOptions & CallOptions): Promise<Diversity> {
    return this.#connection.call("diversity", topics, options);
  }

  /** The ARI between runs over the same documents, and which topics of one run survive the rest. */
  stability(runs: readonly Labels[], options?: StabilityOptions & CallOptions): Promise<Stability> {
    return this.#connection.call("stability", runs, options);
  }

  /** The least, median, mean and greatest of some numbers. */
  summarize(values: ArrayLike<number>, options?: CallOptions): Promise<Summary> {
    return this.#connection.call("summarize", values, options);
  }

  // Matrices

  /** The cosine of each row of `left` with each row of `right`. Both are dense, or both sparse. */
  cosineSimilarity(
    left: Matrix | SparseMatrix,
    right: Matrix | SparseMatrix,
    options?: CallOptions,
  ): Promise<Matrix> {
    return this.#connection.call("cosineSimilarity", left, right, options);
  }

  /** A copy with seeded Gaussian noise, of standard deviation `scale`, on every value. */
  addNoise(matrix: Matrix, options?: NoiseOptions & CallOptions): Promise<Matrix> {
    return this.#connection.call("addNoise", matrix, options);
  }

  /** The given rows of a matrix, in the given order. */
  selectRows(matrix: Matrix, rows: ArrayLike<number>, options?: CallOptions): Promise<Matrix> {
    return this.#connection.call("selectRows", matrix, rows, options);
  }

  /** A matrix as 16-bit floats. Embeddings lose nothing by it. */
  packMatrix(matrix: Matrix, options?: CallOptions): Promise<Uint8Array> {
    return this.#connection.call("packMatrix", matrix, options);
  }

  /** The matrix that `packMatrix` made these bytes from. */
  unpackMatrix(bytes: Uint8Array, options: { cols: number } & CallOptions): Promise<Matrix> {
    return this.#connection.call("unpackMatrix", bytes, options);
  }

  /** Ends the worker. Calls under way are rejected. */
  close(): Promise<void> {
    this.#connection.close();
    return Promise.resolve();
  }
}
