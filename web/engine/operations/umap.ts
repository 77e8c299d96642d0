import { choice, type Given, integer, part, real, seed, settle, withDefault } from "../options.ts";
import type { Matrix } from "../types.ts";
import { checkMatrix } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const graphRules = {
  nNeighbors: integer(15, 2, 500),
  metric: choice("euclidean", "cosine"),
  nEpochs: withDefault(integer(1, 1, 10_000), undefined),
};

export const umapRules = {
  ...graphRules,
  nComponents: integer(2, 1, 256),
  minDist: real(0.1, 0, 10),
  spread: real(1, 0.01, 10),
  learningRate: real(1, 0, 10),
  repulsionStrength: real(1, 0, 100),
  negativeSampleRate: integer(5, 0, 100),
  seed,
};

export type UmapOptions = Given<typeof umapRules>;

/** Three stages, so that a new seed or dimension does not search for neighbours again. */
export function umap(task: Task, rows: Matrix, options: UmapOptions): Promise<Matrix> {
  const settings = settle(umapRules, options);
  checkMatrix(rows);
  return task.remember("umap", [rows, settings], async (task) => {
    const { core } = task;
    const graphInputs = [rows, part(graphRules, settings)];
    const graph = await task.remember("umap-graph", graphInputs, (task) => {
      const { nNeighbors, metric, nEpochs = 0 } = settings;
      const search = { nNeighbors, metric: core.NeighborMetric[metric], nEpochs };
      return task.drive("neighbors", new core.UmapGraphBuilder(rows, search));
    });
    const start = await task.remember("umap-start", [graphInputs, settings.nComponents], (task) =>
      task.drive("spectral", new core.UmapStart(graph, settings.nComponents)),
    );
    return task.drive("umap", new core.UmapLayout(graph, start, settings));
  });
}
