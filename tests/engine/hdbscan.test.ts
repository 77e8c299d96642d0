import type { HdbscanOptions, Matrix } from "topiclab";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/hdbscan.json" with { type: "json" };
import { useEngine } from "../support/engine.ts";

const engine = useEngine({ threads: 2 });
const withoutThreads = useEngine({ sharedMemory: false });

function cloud(name: string): Matrix {
  const rows = fixture.clouds[name as keyof typeof fixture.clouds];
  const data = Float32Array.from(rows.flat());
  return { rows: rows.length, cols: data.length / rows.length, data };
}

function inCamelCase(options: object): HdbscanOptions {
  const json = JSON.stringify(options).replace(/_(.)/g, (_, next: string) => next.toUpperCase());
  return JSON.parse(json) as HdbscanOptions;
}

describe.each(fixture.cases)("beside the hdbscan package: $cloud, $options", (expected) => {
  const points = cloud(expected.cloud);
  const options = inCamelCase(expected.options);

  test("the partition agrees to 0.99, or as well as the package agrees with itself", async () => {
    const found = await engine().hdbscan(points, options);
    const { ari } = await engine().agreement(expected.labels, found.labels);
    expect(ari).toBeGreaterThanOrEqual(Math.min(0.99, expected.selfAgreement));
    expect(found.clusterCount).toBe(Math.max(...expected.labels) + 1);
    expect(await withoutThreads().hdbscan(points, options)).toEqual(found);
  });

  test("strengths, outlier scores and memberships agree wherever row order does not matter", async () => {
    const { labels, probabilities, outlierScores } = await engine().hdbscan(points, options);
    const { cols, data } = await engine().membership(points, options);
    const compared = expected.scores.filter((theirs, row) => {
      const vector = [...data.subarray(row * cols, (row + 1) * cols)].sort((a, b) => b - a);
      const total = labels[row] === -1 ? vector.reduce((sum, share) => sum + share) : 1;
      const ours = [
        probabilities[row],
        outlierScores[row],
        ...vector.map((share) => share / total),
      ];
      theirs.forEach((score, index) => {
        expect(ours[index], `row ${row}, score ${index}`).toBeCloseTo(score, 3);
      });
      return theirs.length > 0;
    });
    expect(compared.length).toBeGreaterThan(0.75 * points.rows);
  });
});

test("all noise comes with a notice, and nothing else does", async () => {
  const noise = await engine().hdbscan(cloud("one"), { minClusterSize: 101 });
  expect(noise).toMatchObject({ clusterCount: 0, labels: new Int32Array(100).fill(-1) });
  expect(noise.notice).toMatch(/needs 101 points and the data has 100.*lower minClusterSize/);
  expect((await engine().membership(cloud("one"), { minClusterSize: 101 })).cols).toBe(0);
  expect(await engine().hdbscan(cloud("blobs"))).not.toHaveProperty("notice");
});

test("with minSamples fixed, another minClusterSize reuses the spanning tree", async () => {
  const stages: string[] = [];
  const onProgress = ({ stage }: { stage: string }): number => stages.push(stage);
  await engine().hdbscan(cloud("blobs"), { minSamples: 9, minClusterSize: 6, onProgress });
  expect(stages.splice(0)).toContain("hdbscan");
  await engine().hdbscan(cloud("blobs"), { minSamples: 9, minClusterSize: 30, onProgress });
  expect(stages).toEqual([]);
});

test("a sweep counts what single runs find", async () => {
  const { clusterCounts } = await engine().hdbscanSweep(cloud("moons"), [3, 8]);
  const runs = [3, 8].map((minClusterSize) => engine().hdbscan(cloud("moons"), { minClusterSize }));
  expect([...clusterCounts]).toEqual((await Promise.all(runs)).map((run) => run.clusterCount));
});

test("bad input is named", async () => {
  const points = cloud("one");
  await expect(engine().hdbscan(points, { minClusterSize: 1 })).rejects.toThrow(/at least 2/);
  await expect(engine().hdbscanSweep(points, [5, 2.5])).rejects.toThrow(/Each size/);
  await expect(engine().hdbscanSweep(points, [])).rejects.toThrow(/from 1 to 1000 sizes/);
  points.data[7] = NaN;
  await expect(engine().hdbscan(points)).rejects.toThrow(/Row 3 .* NaN/);
});
