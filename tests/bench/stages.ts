import { lettersOnly, type Engine, type Labels } from "topiclab";
import { shortHash } from "../../tools/setup/hash.ts";
import { firstWords } from "../../web/corpus/words.ts";
import { rowCosines } from "../support/vectors.ts";
import { loadDocuments, storedEmbeddings } from "./documents.ts";
import type { Outcome } from "./protocol.ts";
import { trustworthiness } from "./trustworthiness.ts";

export interface Entrant {
  name: string;
  place: "browser" | "native";
  /** Batch sizes to try; the fastest counts. */
  batches?: number[];
  /** Above this size it would take too long. */
  largest?: number;
}

export interface Setting {
  engine: Engine;
  size: number;
  /** How many posts the encoders are timed on. */
  sample: number;
}

export interface Problem {
  title: string;
  /** Texts, a matrix or a sparse matrix. */
  input: object;
  quality: (outcome: Outcome) => string | Promise<string>;
}

export interface Stage {
  /** Beside topiclab, which every stage has. */
  entrants: Entrant[];
  pose: (setting: Setting) => Promise<Problem>;
}

const browser = (name: string, more = {}): Entrant => ({ name, place: "browser", ...more });
const native = (name: string, more = {}): Entrant => ({ name, place: "native", ...more });

function embedding(words?: number): Stage {
  const batches = words ? [8, 32] : [1, 8];
  return {
    entrants: [
      browser("topiclab, plain SIMD"),
      browser("onnxruntime-web", { batches }),
      browser("@huggingface/transformers", { batches }),
      native("sentence-transformers", { batches }),
    ],
    async pose({ engine, size, sample }) {
      const posts = (await loadDocuments(engine, size)).texts.slice(0, words ? 5 * sample : sample);
      const texts = words ? posts.map((text) => firstWords(text, words)) : posts;
      const exact = await storedEmbeddings(engine, texts, { precision: "float32" });
      return {
        title: `Embed ${texts.length} posts${words ? ` cut at ${words} words` : ""}`,
        input: texts,
        quality: ({ values }) =>
          `cosine ${rowCosines(exact, { ...exact, data: Float32Array.from(values) }).mean.toFixed(4)}`,
      };
    },
  };
}

function byLabels(
  engine: Engine,
  labels: Labels,
  objectiveName = "",
): (outcome: Outcome) => Promise<string> {
  return async ({ values, objective }) => {
    const { homogeneity } = await engine.agreement(labels, values, { ignoreOutliers: true });
    const own = objective === undefined ? "" : `${objectiveName} ${objective.toPrecision(5)}, `;
    return `${own}homogeneity ${homogeneity.toFixed(3)}`;
  };
}

function fromCounts(title: string, weighting: "count" | "tfidf", objective: string): Stage["pose"] {
  return async ({ engine, size }) => {
    const { texts, labels } = await loadDocuments(engine, size);
    const options = {
      stopWords: "english",
      tokenPattern: lettersOnly,
      minDf: 5,
      maxDf: 0.5,
    } as const;
    const { matrix } = await engine[weighting](texts, options);
    return {
      title: `${title}, ${size} × ${matrix.cols}`,
      input: matrix,
      quality: byLabels(engine, labels, objective),
    };
  };
}

export const stages: Record<string, Stage> = {
  umap: {
    entrants: [
      browser("umap-js"),
      browser("embedding-atlas"),
      browser("DruidJS", { largest: 5000 }),
      native("umap-learn"),
    ],
    async pose({ engine, size }) {
      const points = await (await loadDocuments(engine, size)).embeddings();
      const quality = ({ values }: Outcome): string => {
        const layout = { rows: size, cols: 5, data: Float32Array.from(values) };
        return `trustworthiness ${trustworthiness(points, layout).toFixed(3)}`;
      };
      return { title: `UMAP, ${size} × ${points.cols} to 5`, input: points, quality };
    },
  },

  "embed-long": embedding(),
  "embed-short": embedding(20),

  hdbscan: {
    entrants: [
      native("hdbscan"),
      native("fast_hdbscan"),
      native("scikit-learn", { largest: 20_000 }),
    ],
    async pose({ engine, size }) {
      const blobs = Math.min(50, Math.ceil(size / 50));
      const labels = Int32Array.from({ length: size }, (_, row) => row % blobs);
      const origin = { rows: blobs, cols: 5, data: new Float32Array(blobs * 5) };
      const centers = await engine.addNoise(origin, { scale: 10, seed: 1 });
      const input = await engine.addNoise(await engine.selectRows(centers, labels), { scale: 1 });
      const quality = async ({ values }: Outcome): Promise<string> =>
        `ARI ${(await engine.agreement(labels, values)).ari.toFixed(3)}`;
      return { title: `HDBSCAN, ${size} × 5 in ${blobs} blobs`, input, quality };
    },
  },

  lda: {
    entrants: [native("scikit-learn"), native("tomotopy")],
    pose: fromCounts("LDA", "count", "perplexity"),
  },
  nmf: { entrants: [native("scikit-learn")], pose: fromCounts("NMF", "tfidf", "error") },

  kmeans: {
    entrants: [native("scikit-learn")],
    async pose({ engine, size }) {
      const { embeddings, labels } = await loadDocuments(engine, size);
      const input = await embeddings();
      return {
        title: `k-means, ${size} × ${input.cols}`,
        input,
        quality: byLabels(engine, labels, "inertia"),
      };
    },
  },

  job: {
    entrants: [native("BERTopic")],
    async pose({ engine, size }) {
      const { texts, labels } = await loadDocuments(engine, size);
      const quality = async (outcome: Outcome): Promise<string> => {
        const topics = new Set(outcome.values.filter((topic) => topic >= 0)).size;
        const hash = shortHash(outcome.values.join()).slice(0, 6);
        return `${topics} topics, ${await byLabels(engine, labels)(outcome)}, labels ${hash}`;
      };
      return { title: `Raw text to topics, ${size} documents`, input: texts, quality };
    },
  },
};
