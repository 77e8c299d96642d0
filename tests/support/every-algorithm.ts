import type { Engine, Matrix } from "topiclab";

/**
 * A hash of each algorithm's whole result. It refers to nothing outside itself, because it is also
 * sent to a browser as text.
 */
export async function hashEveryAlgorithm(engine: Engine, texts: string[], embeddings: Matrix) {
  const model = await engine.fit(texts, {
    embeddings,
    seed: 7,
    minClusterSize: 6,
    ngramRange: [1, 2],
  });
  const map = await engine.umap(embeddings, { nEpochs: 60, seed: 7 });
  const counts = await engine.count(texts, { stopWords: "english", minDf: 5 });
  const weights = await engine.tfidf(texts, { stopWords: "english", minDf: 5 });
  const kmeans = await engine.kmeans(embeddings, { nClusters: 6, seed: 7 });
  const factors = { nComponents: 6, seed: 7 };
  const words = model.info.map((topic) => topic.words.map(({ word }) => word));
  const results = {
    model,
    map,
    counts,
    weights,
    kmeans,
    outliers: await Promise.all(
      (["distributions", "c-tf-idf", "embeddings", "probabilities"] as const).map((strategy) =>
        model.reduceOutliers({ strategy }),
      ),
    ),
    merged: await model.reduceTopics(3),
    membership: await model.membership(),
    distribution: await model.approximateDistribution(),
    denseNeighbors: await engine.neighbors(embeddings),
    sparseNeighbors: await engine.neighbors(weights.matrix, { metric: "cosine" }),
    hdbscan: await engine.hdbscan(map, { metric: "manhattan", clusterSelectionMethod: "leaf" }),
    sweep: await engine.hdbscanSweep(map, [4, 9, 30]),
    noise: await engine.addNoise(map, { scale: 0.01, seed: 7 }),
    pca: await engine.pca(embeddings),
    lsa: await engine.lsa(weights.matrix, factors),
    nmf: await engine.nmf(weights.matrix, factors),
    lda: await engine.lda(counts.matrix, factors),
    plsa: await engine.plsa(counts.matrix, factors),
    agreement: await engine.agreement(kmeans.labels, model.topics),
    stability: await engine.stability([model.topics, kmeans.labels]),
    coherence: await engine.coherence(
      words,
      await engine.count(texts, { stopWords: "english", ngramRange: [1, 2] }),
    ),
  };
  const hashes: Record<string, string> = {};
  for (const [name, result] of Object.entries(results)) {
    // JSON writes each number with the digits that tell it from every other.
    const text = JSON.stringify(result, (_, value: unknown) =>
      ArrayBuffer.isView(value) ? Array.from(value as Float64Array) : value,
    );
    const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
    hashes[name] = new Uint8Array(digest).join();
  }
  return hashes;
}
