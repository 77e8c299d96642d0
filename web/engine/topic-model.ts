import type { Connection } from "./connection.ts";
import type { FitSettings, ModelState } from "./operations/fit.ts";
import type { DistributionOptions, ModelChange, OutlierOptions } from "./operations/topic-edits.ts";
import type { TopicInfo, TopicWordOptions } from "./operations/topic-words.ts";
import type { CallOptions, Matrix } from "./types.ts";

/** A fitted model. It never changes: an edit returns a new one, so keeping the old one is undo. */
export class TopicModel {
  /** One for each text; -1 is an outlier, or a text that was skipped. */
  readonly topics: Int32Array;
  /** How firmly HDBSCAN held each text in its cluster; 0 for one that it left out. */
  readonly probabilities: Float32Array;
  /** The outliers first, if there are any; then the topics by id. */
  readonly info: TopicInfo[];
  /** The rows of the blank texts. They count in no topic, nor among the outliers. */
  readonly skipped: number[];
  /** How many texts were longer than the encoder reads. Their words still count in full. */
  readonly truncated: number;
  /** When no topic was found: why, and what to try. */
  readonly notice: string | undefined;
  readonly settings: FitSettings;
  readonly #connection: Connection;
  readonly #state: ModelState;

  /** @internal */
  constructor(connection: Connection, state: ModelState) {
    this.#connection = connection;
    this.#state = state;
    this.topics = this.#aligned(state.topics, new Int32Array(state.rowCount).fill(-1));
    this.probabilities = this.#aligned(state.probabilities, new Float32Array(state.rowCount));
    this.info = structuredClone(state.info);
    const used = new Set(state.documents.rows);
    this.skipped = [...this.topics.keys()].filter((row) => !used.has(row));
    this.truncated = state.truncated;
    this.notice = state.notice;
    this.settings = structuredClone(state.settings);
  }

  /** The same topics with their words chosen anew. Options that are not given stay as they were. */
  async updateTopics(options?: TopicWordOptions & CallOptions): Promise<TopicModel> {
    return this.#next(await this.#connection.call("updateTopics", this.#state, options));
  }

  /** Moves each outlier to the topic that suits it best, if that reaches the threshold. */
  async reduceOutliers(options?: OutlierOptions & CallOptions): Promise<TopicModel> {
    return this.#next(await this.#connection.call("reduceOutliers", this.#state, options));
  }

  /** Merges similar topics until `info` has `count` entries, the outliers' included. */
  async reduceTopics(count: number, options?: CallOptions): Promise<TopicModel> {
    return this.#next(await this.#connection.call("reduceTopics", this.#state, count, options));
  }

  /** Texts by topics: HDBSCAN's soft membership, as BERTopic's `calculate_probabilities` gives. */
  async membership(options?: CallOptions): Promise<Matrix> {
    return this.#alignedRows(await this.#connection.call("topicMembership", this.#state, options));
  }

  /** Texts by topics: each text's mixture of topics, from a window that slides over its words. */
  async approximateDistribution(options?: DistributionOptions & CallOptions): Promise<Matrix> {
    return this.#alignedRows(
      await this.#connection.call("approximateDistribution", this.#state, options),
    );
  }

  #next(change: ModelChange): TopicModel {
    return new TopicModel(this.#connection, { ...this.#state, ...change });
  }

  /** Puts each document's `width` values in its text's row, leaving the skipped rows as they are. */
  #aligned<Values extends Int32Array | Float32Array>(
    values: Values,
    target: Values,
    width = 1,
  ): Values {
    this.#state.documents.rows.forEach((row, document) => {
      target.set(values.subarray(document * width, (document + 1) * width), row * width);
    });
    return target;
  }

  #alignedRows({ cols, data }: Matrix): Matrix {
    const rows = this.#state.rowCount;
    return { rows, cols, data: this.#aligned(data, new Float32Array(rows * cols), cols) };
  }
}
