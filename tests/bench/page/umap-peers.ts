import { UMAP as DruidUmap } from "@saehrimnir/druidjs";
import { createUMAP } from "embedding-atlas-umap";
import { UMAP } from "umap-js";
import type { Points } from "../protocol.ts";
import { toMatrix, type Contestant } from "./contestant.ts";

const epochsFor = (rows: number): number => (rows <= 10_000 ? 500 : 200);

function rowsOf({ rows, cols, data }: Points): number[][] {
  return Array.from({ length: rows }, (_, row) => data.slice(row * cols, (row + 1) * cols));
}

// The vectors have length 1, so Euclidean distance, these peers' fastest, ranks them as cosine does.
export const umapPeers: Record<string, Contestant<Points>> = {
  "umap-js": async (points) => {
    const rows = rowsOf(points);
    const options = { nComponents: 5, minDist: 0, nNeighbors: 15, nEpochs: epochsFor(points.rows) };
    return async () => ({ values: new UMAP(options).fit(rows).flat() });
  },

  "embedding-atlas": async (points) => {
    const { rows, cols, data } = toMatrix(points);
    const options = { minDist: 0, nNeighbors: 15, nEpochs: epochsFor(rows), seed: 0, gpu: false };
    (await createUMAP(50, cols, 5, data.subarray(0, 50 * cols), options)).destroy();
    return async () => {
      const umap = await createUMAP(rows, cols, 5, data, options);
      await umap.run();
      const values = umap.embedding.slice();
      umap.destroy();
      return { values };
    };
  },

  DruidJS: async (points) => {
    const rows = rowsOf(points).map((row) => Float64Array.from(row));
    const epochs = epochsFor(points.rows);
    const options = { d: 5, min_dist: 0, n_neighbors: 15, _n_epochs: epochs };
    return async () => ({
      values: new DruidUmap(rows, options).transform(epochs).flatMap((row) => [...row]),
    });
  },
};
