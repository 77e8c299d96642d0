import type { ExcessOfMass } from "topiclab";
import * as param from "../shell/params.ts";

export const highestLevel = 4;

export const params = {
  level: param.real(1, 0, highestLevel),
  // Within this range A and B always have a pass between them, higher than that between B and C.
  gap: param.real(0.14, 0.11, 0.24, { step: 0.002 }),
  areas: param.choice("level", ["level", "clusters"], { viewOnly: true }),
};

/** Hills A, B and C, each as a mean, a standard deviation and a weight. */
export function hillsOf(gap: number): [number, number, number][] {
  return [
    [Number((0.46 - gap).toFixed(6)), 0.052, 0.4],
    [0.46, 0.046, 0.33],
    [0.77, 0.075, 0.27],
  ];
}

export interface Cluster {
  /** The hills whose summits it holds, such as "A+B". */
  name: string;
  left: number;
  right: number;
  birth: number;
  death: number;
  mass: number;
  /** Its number among the selected clusters from left to right, or -1. */
  topic: number;
  parent: number;
}

export function clustersOf(result: ExcessOfMass, gap: number): Cluster[] {
  const { lefts, rights, masses } = result.nodes;
  const selected = [...result.selectedNodes].sort((a, b) => (lefts[a] ?? 0) - (lefts[b] ?? 0));
  return Array.from(result.parents, (parent, node) => {
    const [left = 0, right = 0] = [lefts[node], rights[node]];

    const names = hillsOf(gap).flatMap(([mean], hill) =>
      mean >= left && mean <= right ? ["ABC".charAt(hill)] : [],
    );
    return {
      name: names.join("+"),
      left,
      right,
      birth: result.births[node] ?? 0,
      death: result.deaths[node] ?? 0,
      mass: masses[node] ?? 0,
      topic: selected.indexOf(node),
      parent,
    };
  });
}

interface Contest {
  oneLevelShowsAll: boolean;
  massTogether: number;
  massApart: number;
  /** By how much the two outweigh the one. */
  lead: number;
  selected: number;
}

/** The contest between A and B as one cluster and as two.  */
export function contestOf(clusters: readonly Cluster[]): Contest {
  const together = clusters.findIndex(({ name }) => name === "A+B");
  const [first = 0, second = 0] = clusters
    .filter(({ parent }) => parent === together)
    .map(({ mass }) => mass);
  const { death: pass = NaN, mass = NaN } = clusters[together] ?? {};
  const summitOfC = clusters.find(({ name }) => name === "C")?.death ?? NaN;
  return {
    oneLevelShowsAll: pass < summitOfC,
    massTogether: mass,
    massApart: first + second,
    lead: first + second - mass,
    selected: clusters.filter(({ topic }) => topic >= 0).length,
  };
}
