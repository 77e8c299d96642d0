import { expect, hasNewsgroups, openCell, test } from "./support/cells.ts";

test.skip(!hasNewsgroups, "needs the newsgroups");

test("each model wins what the lesson says it wins", async ({ page }) => {
  const values = await (await openCell(page, "compare")).values();
  expect(values).toMatchObject({ bestCoherence: "nmf", bestHomogeneity: "bertopic" });
  expect(values.topics).toBe(values.firstTopics);
  expect(values.ldaDiversity).toBeLessThan(Math.min(values.nmfDiversity, values.bertopicDiversity));
  expect(values.bertopicOutliers).toBeGreaterThan(0.01);
  expect(values.bertopicKept).toBeGreaterThan(values.nmfKept);
  expect(values.nmfAri).toBeGreaterThan(values.ldaAri);
  expect(values.firstTopics).not.toBe(values.secondTopics);
});

test("over seeds 42 to 48 at 24 topics, LDA and NMF score as scikit-learn's do", async ({
  page,
}) => {
  test.slow();
  const settings = { seed: 42, seeds: 7, matchTopics: false, nComponents: 24 };
  const cell = await openCell(page, "compare", settings);
  await cell.done(400_000);
  const values = await cell.values();
  // scikit-learn's ranges over these seeds, rounded: its lowest diversity for NMF is 0.908.
  for (const [name, low, high, digits] of [
    ["ldaCoherence", 0.246, 0.296, 3],
    ["ldaDiversity", 0.68, 0.74, 2],
    ["ldaHomogeneity", 0.526, 0.589, 3],
    ["nmfCoherence", 0.388, 0.416, 3],
    ["nmfDiversity", 0.91, 0.92, 2],
    ["nmfHomogeneity", 0.624, 0.708, 3],
  ] as const) {
    const median = Number(values[name].toFixed(digits));
    expect.soft(median, name).toBeGreaterThanOrEqual(low);
    expect.soft(median, name).toBeLessThanOrEqual(high);
  }
  expect(Math.abs(values.ldaAri - 0.196)).toBeLessThanOrEqual(0.1);
  expect(Math.abs(values.nmfAri - 0.532)).toBeLessThanOrEqual(0.1);
});
