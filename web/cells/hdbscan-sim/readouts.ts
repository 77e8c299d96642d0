/** What the panels show, in words. */
import type { CondensedTree, HdbscanSweep } from "topiclab";
import { describeStairs, firstSteadySize, type Scene } from "./model.ts";
import { t } from "./strings.ts";

export function pointReadout({ clusters, spanningTree }: Scene, row: number): string {
  const topic = clusters.labels[row] ?? -1;
  return t(topic < 0 ? "outlierPoint" : "point", {
    topic,
    core: spanningTree.coreDistances[row] ?? NaN,
    lambda: clusters.condensedTree.pointLambdas[row] ?? NaN,
    strength: clusters.probabilities[row] ?? NaN,
    score: clusters.outlierScores[row] ?? NaN,
  });
}

/** The most mass that a node's parts can muster. */
function massOfParts({ parents, stabilities }: CondensedTree, node: number): number {
  const below = new Float64Array(parents.length);
  for (let part = parents.length - 1; part > node; part--) {
    const parent = parents[part] ?? 0;
    below[parent] = (below[parent] ?? 0) + Math.max(stabilities[part] ?? 0, below[part] ?? 0);
  }
  return below[node] ?? 0;
}

export function nodeReadout({ clusters }: Scene, node: number): string {
  const { parents, sizes, stabilities } = clusters.condensedTree;
  const selected = [...clusters.selectedNodes];
  let owner = node;
  while (owner >= 0 && !selected.includes(owner)) owner = parents[owner] ?? -1;
  const parts = massOfParts(clusters.condensedTree, node);
  const facts = { size: sizes[node] ?? 0, mass: stabilities[node] ?? 0, parts };
  if (node === 0) return t("root", facts);
  const fate = owner === node ? "selected" : owner >= 0 ? "absorbed" : "passedOver";
  return `${t(parts > 0 ? "branch" : "leaf", facts)} ${t(fate, { topic: selected.indexOf(owner) })}`;
}

export function levelReadout({ clusters }: Scene, level: number): string {
  const { births, deaths, pointLambdas } = clusters.condensedTree;
  const groups = births.filter((birth, node) => birth < level && level <= (deaths[node] ?? 0));
  const left = pointLambdas.filter((lambda) => lambda >= level);
  return t("level", { level, groups: groups.length, left: left.length });
}

export function stairsReadout(sweep: HdbscanSweep): string {
  const stairs = describeStairs(sweep);
  return t(stairs.drop > 0 ? "stairs" : "noStairs", { ...stairs, from: firstSteadySize });
}
