import { type Given, integer, seed, settle } from "../options.ts";
import type { Matrix, SparseMatrix } from "../types.ts";
import { checkMatrix, checkSparse } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const pcaRules = { nComponents: integer(2, 1, 512), seed };
const lsaRules = { ...pcaRules, nIter: integer(5, 0, 1000), nOversamples: integer(10, 1, 100) };

export type PcaOptions = Given<typeof pcaRules>;
export type LsaOptions = Given<typeof lsaRules>;

export interface Projection {
  /** Rows × components. */
  coordinates: Matrix;
  /** Components × columns: unit vectors whose largest entry is positive. */
  components: Matrix;
  singularValues: Float64Array;
  explainedVarianceRatio: Float64Array;
}

export function lsa(task: Task, weights: SparseMatrix, options: LsaOptions): Promise<Projection> {
  const settings = settle(lsaRules, options);
  return task.remember("lsa", [checkSparse(weights), settings], (task) =>
    task.drive("lsa", new task.core.Lsa(weights, settings)),
  );
}

export function pca(task: Task, points: Matrix, options: PcaOptions): Promise<Projection> {
  const settings = settle(pcaRules, options);
  return task.remember("pca", [checkMatrix(points), settings], (task) =>
    task.drive("pca", new task.core.Pca(points, settings)),
  );
}
