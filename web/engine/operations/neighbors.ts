import { choice, type Given, integer, settle } from "../options.ts";
import type { Labels, Matrix, SparseMatrix } from "../types.ts";
import { checkMatrix, checkSparse, numberLabels } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const neighborRules = { nNeighbors: integer(5, 1, 1000), metric: choice("euclidean", "cosine") };

export type NeighborOptions = Given<typeof neighborRules>;

/** Row r's neighbours fill the places from `r * k`, nearest first. A row is not its own neighbour. */
export interface Neighbors {
  rows: number;
  k: number;
  indices: Int32Array;
  distances: Float32Array;
}

export interface NeighborAgreement {
  mean: number;
  perRow: Float32Array;
}

export function neighbors(
  task: Task,
  points: Matrix | SparseMatrix,
  options: NeighborOptions,
): Promise<Neighbors> {
  const settings = settle(neighborRules, options);
  return task.remember("neighbors", [points, settings], (task) => {
    const { core } = task;
    const search = { count: settings.nNeighbors, metric: core.NeighborMetric[settings.metric] };
    const job =
      "offsets" in Object(points)
        ? new core.SparseNeighbors(checkSparse(points as SparseMatrix), search)
        : new core.ExactNeighbors(checkMatrix(points as Matrix), search);
    return task.drive("neighbors", job);
  });
}

export function neighborAgreement(
  task: Task,
  found: Neighbors,
  labels: Labels,
  options: object,
): NeighborAgreement {
  settle({}, options);
  return task.core.neighborAgreement(found, numberLabels(labels));
}
