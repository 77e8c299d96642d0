import { type Given, integer, numbers, real, seed, settle } from "../options.ts";
import type { Matrix } from "../types.ts";
import { checkMatrix } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const kmeansRules = {
  nClusters: integer(8, 1, 10_000),
  nInit: integer(1, 1, 1000),
  maxIter: integer(300, 1, 100_000),
  tol: real(1e-4, 0),
  sampleWeight: numbers,
  seed,
};

export type KMeansOptions = Given<typeof kmeansRules>;

export interface KMeansResult {
  labels: Int32Array;
  centers: Matrix;
  /** The weighted sum of squared distances from each point to its centre. */
  inertia: number;
  nIter: number;
}

export function kmeans(task: Task, points: Matrix, options: KMeansOptions): Promise<KMeansResult> {
  const settings = settle(kmeansRules, options);
  const weights = Float64Array.from(settings.sampleWeight);
  return task.remember("kmeans", [checkMatrix(points), settings], (task) =>
    task.drive("kmeans", new task.core.KMeans(points, weights, settings)),
  );
}
