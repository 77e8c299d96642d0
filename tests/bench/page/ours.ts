import { createEngine, type Engine, type SparseMatrix } from "topiclab";
import type { SparsePoints, Turn } from "../protocol.ts";
import { toMatrix, type Contestant, type Run } from "./contestant.ts";

function start({ threads, contestant }: Turn): Promise<Engine> {
  const relaxedSimd = !contestant.includes("plain SIMD");
  // With no budget nothing is remembered, so each repeat does all the work.
  return createEngine({ threads, relaxedSimd, memoryBudget: 0, modelSource: "models" });
}

function toSparse({ rows, cols, offsets, columns, values }: SparsePoints): SparseMatrix {
  return {
    rows,
    cols,
    offsets: Int32Array.from(offsets),
    columns: Int32Array.from(columns),
    values: Float32Array.from(values),
  };
}

function onMatrix<Input, Converted>(
  convert: (input: Input) => Converted,
  run: (engine: Engine, matrix: Converted) => ReturnType<Run>,
): Contestant<Input> {
  return async (input, turn) => {
    const [engine, matrix] = [await start(turn), convert(input)];
    return () => run(engine, matrix);
  };
}

function onTexts(run: (engine: Engine, texts: string[]) => ReturnType<Run>): Contestant<string[]> {
  return async (texts, turn) => {
    const engine = await start(turn);
    await engine.embed(texts.slice(0, 4));
    return () => run(engine, texts);
  };
}

const embed = onTexts(async (engine, texts) => ({ values: (await engine.embed(texts)).data }));

export const ours: Record<string, Contestant> = {
  "embed-long": embed,
  "embed-short": embed,
  umap: onMatrix(toMatrix, async (engine, points) => ({
    values: (await engine.umap(points, { nComponents: 5, minDist: 0, metric: "cosine" })).data,
  })),
  hdbscan: onMatrix(toMatrix, async (engine, points) => ({
    values: (await engine.hdbscan(points, { minClusterSize: 10 })).labels,
  })),
  kmeans: onMatrix(toMatrix, async (engine, points) => {
    const { labels, inertia } = await engine.kmeans(points, { nClusters: 24 });
    return { values: labels, objective: inertia };
  }),
  lda: onMatrix(toSparse, async (engine, counts) => {
    const { labels, perplexity } = await engine.lda(counts, { nComponents: 24 });
    return { values: labels, objective: perplexity };
  }),
  nmf: onMatrix(toSparse, async (engine, weights) => {
    const { labels, reconstructionErr } = await engine.nmf(weights, { nComponents: 24 });
    return { values: labels, objective: reconstructionErr };
  }),
  job: onTexts(async (engine, texts) => ({ values: (await engine.fit(texts)).topics })),
};
