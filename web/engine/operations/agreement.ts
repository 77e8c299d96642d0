import { flag, type Given, settle } from "../options.ts";
import type { Labels } from "../types.ts";
import { numberLabels } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const agreementRules = { ignoreOutliers: flag(false) };

export type AgreementOptions = Given<typeof agreementRules>;

export interface ContingencyTable {
  /** The labels that occur, ascending. Names are numbered in sorted order. */
  classes: Int32Array;
  clusters: Int32Array;
  /** Row-major: one row per class, one column per cluster. */
  counts: Int32Array;
}

export interface Agreement {
  ari: number;
  homogeneity: number;
  completeness: number;
  nmi: number;
  table: ContingencyTable;
  pairs: number;
  pairsInSameClass: number;
  pairsInSameCluster: number;
  pairsInBoth: number;
  /** What `pairsInBoth` would be on average if the clusters were dealt at random. */
  pairsExpected: number;
  /** Entropies are in nats. */
  classEntropy: number;
  clusterEntropy: number;
  classEntropyGivenCluster: number;
}

export function agreement(
  task: Task,
  classes: Labels,
  clusters: Labels,
  options: AgreementOptions,
): Agreement {
  const { ignoreOutliers } = settle(agreementRules, options);
  return task.core.agreement(numberLabels(classes), numberLabels(clusters), ignoreOutliers);
}
