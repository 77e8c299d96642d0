import { fit } from "./fit.ts";
import { agreement } from "./agreement.ts";
import { excessOfMass } from "./excess-of-mass.ts";
import * as density from "./hdbscan.ts";
import * as embed from "./embed.ts";
import * as matrices from "./matrices.ts";
import { neighborAgreement, neighbors } from "./neighbors.ts";
import * as edits from "./topic-edits.ts";
import { ctfidf, describeTopics, numberBySize } from "./topic-words.ts";
import { coherence, diversity, npmi } from "./coherence.ts";
import { lda, nmf, plsa, topWords } from "./factors.ts";
import { kmeans } from "./kmeans.ts";
import { lsa, pca } from "./projection.ts";
import { addNoise, stability } from "./stability.ts";
import { cosineSimilarity, summarize } from "./summaries.ts";
import { umap } from "./umap.ts";
import { count, tfidf, tokenize } from "./words.ts";

/** What the worker can be asked. Each takes the task first and its options last. */
export const operations = {
  tokenize,
  count,
  tfidf,
  neighbors,
  neighborAgreement,
  umap,
  ctfidf,
  describeTopics,
  numberBySize,
  fit,
  updateTopics: edits.updateTopics,
  reduceOutliers: edits.reduceOutliers,
  reduceTopics: edits.reduceTopics,
  topicMembership: edits.topicMembership,
  approximateDistribution: edits.approximateDistribution,
  agreement,
  coherence,
  diversity,
  npmi,
  lda,
  nmf,
  plsa,
  topWords,
  kmeans,
  lsa,
  pca,
  addNoise,
  stability,
  cosineSimilarity,
  summarize,
  ready: (_task: unknown, _options: object): void => undefined,
  embed: embed.embed,
  tokenIds: embed.tokenIds,
  encoderInfo: embed.encoderInfo,
  modelFiles: embed.modelFiles,
  excessOfMass,
  hdbscan: density.hdbscan,
  hdbscanSweep: density.hdbscanSweep,
  membership: density.membership,
  spanningTree: density.spanningTree,
  selectRows: matrices.selectRows,
  packMatrix: matrices.packMatrix,
  unpackMatrix: matrices.unpackMatrix,
};

export type Operations = typeof operations;
