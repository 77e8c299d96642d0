import { InputError } from "../errors.ts";
import { choice, flag, integer, real, settle, withDefault } from "../options.ts";
import type { Given, Settings } from "../options.ts";
import type { Matrix } from "../types.ts";
import type { Core } from "../worker/core.ts";
import { checkMatrix } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

export const hdbscanRules = {
  minClusterSize: integer(5, 2),
  minSamples: withDefault(integer(5, 1), undefined),
  metric: choice("euclidean", "manhattan"),
  clusterSelectionMethod: choice("eom", "leaf"),
  clusterSelectionEpsilon: real(0, 0),
  allowSingleCluster: flag(false),
};

export type HdbscanOptions = Given<typeof hdbscanRules>;
export type HdbscanSweepOptions = Omit<HdbscanOptions, "minClusterSize">;
type HdbscanSettings = Settings<typeof hdbscanRules>;

/** The minimum spanning tree under mutual reachability, lightest edge first. */
export interface SpanningTree {
  /** For each row, the distance to its `minSamples`-th other point. */
  coreDistances: Float64Array;
  from: Int32Array;
  to: Int32Array;
  /** The largest of an edge's length and the core distances of its ends. */
  reachabilities: Float64Array;
  lengths: Float64Array;
}

/** Clusters as λ = 1 / distance rises. Node 0 is the root; parents come before their children. */
export interface CondensedTree {
  parents: Int32Array;
  sizes: Int32Array;
  births: Float64Array;
  deaths: Float64Array;
  stabilities: Float64Array;
  /** For each row, the last node that holds it and the λ at which it leaves. */
  pointNodes: Int32Array;
  pointLambdas: Float64Array;
}

export interface HdbscanResult {
  /** -1 is noise. */
  labels: Int32Array;
  probabilities: Float32Array;
  outlierScores: Float32Array;
  clusterCount: number;
  /** The condensed tree's node for each label. */
  selectedNodes: Int32Array;
  condensedTree: CondensedTree;
  /** When everything is noise: why, and what to try. */
  notice?: string;
}

export interface HdbscanSweep {
  sizes: Int32Array;
  clusterCounts: Int32Array;
  outlierShares: Float64Array;
}

function selection(core: Core, settings: HdbscanSettings): Parameters<Core["extractClusters"]>[1] {
  return { ...settings, selection: core.ClusterSelection[settings.clusterSelectionMethod] };
}

export function spanningTree(
  task: Task,
  matrix: Matrix,
  options: HdbscanOptions,
): Promise<SpanningTree> {
  const { metric, minClusterSize, minSamples = minClusterSize } = settle(hdbscanRules, options);
  const { core } = task;
  return task.remember("spanningTree", [checkMatrix(matrix), metric, minSamples], (shared) =>
    shared.drive("hdbscan", new core.SpanningTreeJob(matrix, core.Norm[metric], minSamples)),
  );
}

export function hdbscan(
  task: Task,
  matrix: Matrix,
  options: HdbscanOptions,
): Promise<HdbscanResult> {
  const settings = settle(hdbscanRules, options);
  return task.remember("hdbscan", [checkMatrix(matrix), settings], async (shared) => {
    const tree = await spanningTree(shared, matrix, settings);
    const { notice, ...result } = task.core.extractClusters(tree, selection(task.core, settings));
    const clusterCount = result.selectedNodes.length;
    return { ...result, clusterCount, ...(notice === "" ? {} : { notice: notice as string }) };
  });
}

export function membership(task: Task, matrix: Matrix, options: HdbscanOptions): Promise<Matrix> {
  const settings = settle(hdbscanRules, options);
  const { core } = task;
  return task.remember("membership", [checkMatrix(matrix), settings], async (shared) => {
    const clusters = { ...(await hdbscan(shared, matrix, settings)), notice: "" };
    const job = new core.MembershipJob(matrix, core.Norm[settings.metric], clusters);
    return shared.drive("membership", job);
  });
}

export function hdbscanSweep(
  task: Task,
  matrix: Matrix,
  sizes: ArrayLike<number>,
  options: HdbscanSweepOptions,
): Promise<HdbscanSweep> {
  const settings = settle(hdbscanRules, options);
  const list = Array.from(sizes);
  if (!list.every(hdbscanRules.minClusterSize.accepts)) {
    throw new InputError(`Each size must be ${hdbscanRules.minClusterSize.expected}.`);
  }
  const { core } = task;
  return task.remember("hdbscanSweep", [checkMatrix(matrix), list, settings], (shared) => {
    const job = new core.HdbscanSweepJob(
      matrix,
      core.Norm[settings.metric],
      settings.minSamples ?? 0,
      Int32Array.from(list),
      selection(core, settings),
    );
    return shared.drive("hdbscanSweep", job);
  });
}
