import type { HdbscanSweep, HdbscanSweepOptions } from "topiclab";
import type { Row } from "../shell/cell.ts";
import type { SimModule, Simulators } from "../sim/module.ts";
import type { SimParams } from "./params.ts";
import { packStrokes, readStrokes } from "./strokes.ts";

export type Scene = ReturnType<SimModule["computeScene"]>;

export interface Result {
  simulators: Simulators;
  scene: Scene;
  /** Comes a moment after the scene. */
  sweep?: HdbscanSweep;
}

export function sweepOptions(params: SimParams): HdbscanSweepOptions {
  const { metric, clusterSelectionMethod, samplesFollowSize, minSamples } = params;
  return { metric, clusterSelectionMethod, minSamples: samplesFollowSize ? undefined : minSamples };
}

export function samplesOf(params: SimParams): number {
  return sweepOptions(params).minSamples ?? params.minClusterSize;
}

export function computeScene(module: SimModule, params: SimParams): Scene {
  const strokes = packStrokes(readStrokes(params.edits, params.cloud));
  const points = module.makeCloud(module.Preset[params.cloud], params.points, params.seed, strokes);
  return module.computeScene(points, module.Norm[params.metric], samplesOf(params), {
    minClusterSize: params.minClusterSize,
    selection: module.ClusterSelection[params.clusterSelectionMethod],
    clusterSelectionEpsilon: 0,
    allowSingleCluster: false,
  });
}

export function countsOf({
  points,
  clusters,
}: Scene): Record<"rows" | "topics" | "outliers" | "outlierShare", number> {
  const outliers = clusters.labels.filter((label) => label < 0).length;
  return {
    rows: points.rows,
    topics: clusters.selectedNodes.length,
    outliers,
    outlierShare: outliers / Math.max(1, points.rows),
  };
}

/** Below this size, chance clumps come and go by the dozen. */
export const firstSteadySize = 10;

export type Stairs = Record<
  "drop" | "plateauFrom" | `${"size" | "topics" | "share"}${"Before" | "After"}`,
  number
>;

/** The staircase's largest drop, and the plateau that leads to it. */
export function describeStairs({ sizes, clusterCounts, outlierShares }: HdbscanSweep): Stairs {
  const steps = Array.from(sizes, (size, index) => ({
    size,
    topics: clusterCounts[index] ?? 0,
    share: outlierShares[index] ?? 0,
  }));
  const drops = steps.flatMap((after, index) => {
    const before = steps[index - 1];
    if (!before || before.size < firstSteadySize) return [];
    const start = steps.findLast(
      ({ size, topics }) => size < before.size && topics !== before.topics,
    );
    return {
      drop: before.topics - after.topics,
      plateauFrom: (start?.size ?? 1) + 1,
      sizeBefore: before.size,
      sizeAfter: after.size,
      topicsBefore: before.topics,
      topicsAfter: after.topics,
      shareBefore: before.share,
      shareAfter: after.share,
    };
  });
  return drops.reduce((largest, next) => (next.drop > largest.drop ? next : largest));
}

export type PointRow = Row & Record<"x" | "y" | "topic", number>;

export function tableOf({ points, clusters, spanningTree }: Scene): PointRow[] {
  const coordinate = (index: number): number => Number(points.data[index]?.toFixed(3));
  return Array.from(clusters.labels, (topic, row) => ({
    x: coordinate(2 * row),
    y: coordinate(2 * row + 1),
    topic,
    strength: clusters.probabilities[row],
    outlier_score: clusters.outlierScores[row],
    core_distance: spanningTree.coreDistances[row],
    lambda: clusters.condensedTree.pointLambdas[row],
  }));
}
