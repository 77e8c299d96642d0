import fc from "fast-check";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/count-models.json";
import { useEngine } from "../support/engine.ts";
import { dense, expectClose, rowsOf } from "../support/matrices.ts";

const engine = useEngine({ threads: 3 });
const plainEngine = useEngine({ sharedMemory: false });
const { seed } = fixture;
const points = dense(fixture.points.rows, fixture.points.data);

describe("k-means", () => {
  test.each(fixture.points.kmeans)(
    "with $options.nClusters clusters is scikit-learn's from the same draws",
    async ({ options, ...expected }) => {
      const found = await engine().kmeans(points, { ...options, seed });
      expect([...found.labels]).toEqual(expected.labels);
      expect(found.nIter).toBe(expected.nIter);
      expectClose(found.centers, expected.centers, 1e-5);
      expectClose([found.inertia], [expected.inertia], 1e-5);
    },
  );

  test("refuses too few points, and weights that do not fit", async () => {
    await expect(engine().kmeans(dense(5, [1, 2, 3, 4, 5]))).rejects.toThrow(/at least 8 points/);
    await expect(engine().kmeans(points, { sampleWeight: [1] })).rejects.toThrow(/each of the 150/);
  });

  test("gives copies of one point one label", async () => {
    const found = await engine().kmeans(dense(500, new Array<number>(1000).fill(0.3)));
    expect(new Set(found.labels).size).toBe(1);
    expect(found.inertia).toBe(0);
  });
});

describe("PCA", () => {
  const expected = fixture.points.pca;

  test("is scikit-learn's", async () => {
    const found = await engine().pca(points, { nComponents: 3 });
    expectClose(found.coordinates, expected.coordinates, 1e-4);
    expectClose(found.components, expected.components, 1e-4);
    expectClose(found.singularValues, expected.singularValues, 1e-4);
    expectClose(found.explainedVarianceRatio, expected.explainedVarianceRatio, 1e-4);
  });

  test("finds the same projection when constant columns make it take the randomised path", async () => {
    const constant = new Array<number>(600).fill(2);
    const wide = dense(
      points.rows,
      rowsOf(points).flatMap((row) => [...row, ...constant]),
    );
    const found = await engine().pca(wide, { nComponents: 3 });
    expectClose(found.coordinates, expected.coordinates, 1e-4);
  });

  test("puts equal points at the origin, and refuses a single one", async () => {
    const found = await engine().pca(dense(3, [1, 2, 1, 2, 1, 2]));
    expect([...found.coordinates.data, ...found.explainedVarianceRatio]).toEqual(
      new Array(8).fill(0),
    );
    await expect(engine().pca(dense(1, [1, 2]))).rejects.toThrow(/at least 2 rows/);
  });
});

test.each(["kmeans", "pca"] as const)(
  "%s has the same bits with and without threads",
  async (call) => {
    const cloud = dense(900, fc.sample(fc.nat(1000), { seed, numRuns: 900 * 21 }));
    expect(await engine()[call](cloud)).toEqual(await plainEngine()[call](cloud));
  },
);
