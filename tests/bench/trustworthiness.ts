import type { Matrix } from "topiclab";

function squaredDistances({ rows, cols, data }: Matrix, from: number): Float64Array {
  const distances = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    let sum = 0;
    for (let col = 0; col < cols; col++)
      sum += (data[row * cols + col]! - data[from * cols + col]!) ** 2;
    distances[row] = row === from ? Infinity : sum;
  }
  return distances;
}

/** scikit-learn's trustworthiness at 15 neighbours, averaged over at most 400 evenly spaced rows. */
export function trustworthiness(points: Matrix, layout: Matrix): number {
  const [neighbors, { rows }] = [15, points];
  const probes = Math.min(rows, 400);
  let penalty = 0;
  for (let probe = 0; probe < probes; probe++) {
    const row = Math.floor((probe * rows) / probes);
    const [before, after] = [squaredDistances(points, row), squaredDistances(layout, row)];
    const nearest = [...after.keys()]
      .sort((left, right) => after[left]! - after[right]!)
      .slice(0, neighbors);
    for (const other of nearest) {
      const rank = before.reduce((count, distance) => count + Number(distance < before[other]!), 1);
      penalty += Math.max(0, rank - neighbors);
    }
  }
  return 1 - (2 * penalty) / (probes * neighbors * (2 * rows - 3 * neighbors - 1));
}
