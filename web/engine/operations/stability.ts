import { InputError } from "../errors.ts";
import { type Given, integer, real, seed, settle } from "../options.ts";
import type { Labels, Matrix } from "../types.ts";
import { checkMatrix, numberLabels } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const mostRuns = 100;
const stabilityRules = { reference: integer(0, 0), threshold: real(0.5, 0.01, 1) };
const noiseRules = { scale: real(1e-6, 0), seed };

export type StabilityOptions = Given<typeof stabilityRules>;
export type NoiseOptions = Given<typeof noiseRules>;

export interface TopicMatch {
  /** The run's topic whose documents overlap most, or -1 if they all became outliers. */
  topic: number;
  shared: number;
  jaccard: number;
  survives: boolean;
}

export interface FollowedTopic {
  id: number;
  count: number;
  /** The share of the other runs in which it survives; 1 while there is no other. */
  survival: number;
  /** One for each run, the reference included. */
  matches: TopicMatch[];
}

export interface Stability {
  /** `ari[a][b]` compares runs a and b. Outliers count as one more cluster. */
  ari: number[][];
  /** Over all pairs of different runs; 1 while there is only one run. */
  medianAri: number;
  runs: { topicCount: number; outlierShare: number }[];
  /** The reference run's topics, by id. */
  topics: FollowedTopic[];
}

export function stability(
  task: Task,
  runs: readonly Labels[],
  options: StabilityOptions,
): Stability {
  const settings = settle(stabilityRules, options);
  const given: unknown = runs;
  if (!Array.isArray(given) || runs.length < 1 || runs.length > mostRuns) {
    throw new InputError(`The runs must be an array of 1 to ${mostRuns} arrays of labels.`);
  }
  const found = task.core.stability(runs.map(numberLabels), settings);
  const rowOf = (table: Float64Array, row: number): number[] =>
    Array.from(table.subarray(row * runs.length, (row + 1) * runs.length));
  return {
    ari: runs.map((_, run) => rowOf(found.ari, run)),
    medianAri: found.medianAri,
    runs: Array.from(found.topicCounts, (topicCount, run) => ({
      topicCount,
      outlierShare: found.outlierShares[run] ?? 0,
    })),
    topics: Array.from(found.topics, (id, row) => ({
      id,
      count: found.sizes[row] ?? 0,
      survival: found.survival[row] ?? 0,
      matches: rowOf(found.jaccard, row).map((jaccard, run) => ({
        topic: found.matches[row * runs.length + run] ?? -1,
        shared: found.shared[row * runs.length + run] ?? 0,
        jaccard,
        survives: jaccard >= settings.threshold,
      })),
    })),
  };
}

export function addNoise(task: Task, matrix: Matrix, options: NoiseOptions): Matrix {
  const settings = settle(noiseRules, options);
  return task.core.addNoise(checkMatrix(matrix), settings.scale, settings.seed);
}
