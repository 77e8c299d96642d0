import fc from "fast-check";
import { expect, test } from "vitest";
import fixture from "../fixtures/topics.json";
import { useEngine } from "../support/engine.ts";

const engine = useEngine();

test.each(fixture.agreement)("scores equal scikit-learn's, at ARI $ari", async (expected) => {
  const ours = await engine().agreement(expected.classes, expected.clusters);
  for (const score of ["ari", "homogeneity", "completeness", "nmi"] as const) {
    expect(ours[score]).toBeCloseTo(expected[score], 12);
  }
});

test("the pair counts equal a count of every pair", async () => {
  const points = fc.array(fc.tuple(fc.nat(3), fc.integer({ min: -1, max: 4 })), { maxLength: 25 });
  await fc.assert(
    fc.asyncProperty(points, fc.boolean(), async (all, ignoreOutliers) => {
      const kept = all.filter(([, cluster]) => !ignoreOutliers || cluster >= 0);
      const pairs = kept.flatMap((a, at) =>
        kept.slice(0, at).map((b) => [a[0] === b[0], a[1] === b[1]]),
      );
      const classes = all.map(([label]) => `class ${label}`);
      const ours = await engine().agreement(
        classes,
        all.map(([, cluster]) => cluster),
        { ignoreOutliers },
      );
      expect(ours).toMatchObject({
        pairs: pairs.length,
        pairsInSameClass: pairs.filter(([alike]) => alike).length,
        pairsInSameCluster: pairs.filter(([, together]) => together).length,
        pairsInBoth: pairs.filter(([alike, together]) => alike && together).length,
      });
      expect(Math.abs(ours.ari)).toBeLessThanOrEqual(1);
    }),
    { seed: 1 },
  );
});

test("lists of different lengths are refused", async () => {
  await expect(engine().agreement([0, 1], [0])).rejects.toThrow(/differ in length: 2 and 1/);
});
