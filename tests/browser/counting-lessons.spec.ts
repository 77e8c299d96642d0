import { expect, hasNewsgroups, openCell, test } from "./support/cells.ts";

test("TF-IDF leaves “the” on top until stop words are dropped", async ({ page }) => {
  const cell = await openCell(page, "word-counts");
  const values = await cell.values();
  expect(values).toMatchObject({ topWord: "the", topCount: 3, vocabulary: 19 });
  const [the, twice, once] = [3, 2, 1].map((df) => Math.log(5 / (1 + df)) + 1);
  const length = Math.hypot(3 * the, twice, twice, twice, once, once, once);
  expect(values.topWeight).toBeCloseTo((3 * the) / length, 6);
  await expect(cell.element.locator(".ingredients").last()).toContainText(length.toFixed(2));

  await cell.set({ bigrams: true });
  expect((await cell.values()).vocabulary).toBeGreaterThan(2 * values.vocabulary);
  await cell.set({ bigrams: false, stopWords: true });
  expect((await cell.values()).topWord).toBe("roared");
});

test("word-counts says what to change when nothing can be counted", async ({ page }) => {
  const cell = await openCell(page, "word-counts", { text: "the of and", stopWords: true });
  await expect(cell.element.getByRole("alert")).toContainText("only stop words");
  await cell.set({ text: "word\n".repeat(9) });
  await expect(cell.element.getByRole("alert")).toContainText("from 1 to 8 lines");
});

test.describe("on the newsgroups", () => {
  test.skip(!hasNewsgroups, "needs the newsgroups");

  test("relevance changes the lists and leaves the model alone", async ({ page }) => {
    const cell = await openCell(page, "count-models");
    const byFrequency = await cell.values();
    expect(byFrequency.vocabulary).toBe(5725);
    expect(byFrequency.commonestLists).toBeGreaterThan(1);
    await cell.set({ relevance: 0 });
    expect(await cell.values()).toMatchObject({ repeats: 0, ari: byFrequency.ari });
    await cell.set({ seed: 1 });
    expect((await cell.values()).ari).not.toBe(byFrequency.ari);
  });

  test("every model finds hockey and space, and only LSA has negative weights", async ({
    page,
  }) => {
    const cell = await openCell(page, "count-models", { method: "lsa" });
    for (const method of ["lsa", "plsa", "lda", "nmf"]) {
      await cell.set({ method });
      const rows = await cell.table();
      expect(rows.map(({ word }) => word)).toEqual(expect.arrayContaining(["hockey", "space"]));
      expect(rows.some(({ weight }) => Number(weight) < 0)).toBe(method === "lsa");
    }
  });

  test("a pair's NPMI follows from its counts, and a topic's coherence from its pairs", async ({
    page,
  }) => {
    const cell = await openCell(page, "coherence", { first: " Hockey", second: "team" });
    const { documents, withFirst, withSecond, both, npmi, ...model } = await cell.values();
    const chance = (withFirst * withSecond) / documents ** 2;
    expect(npmi).toBeCloseTo(Math.log(both / documents / chance) / -Math.log(both / documents), 12);
    expect(npmi).toBeGreaterThan(0.4);
    const pairs = (await cell.table()).filter(({ topic }) => topic === model.topic);
    const total = pairs.reduce((sum, pair) => sum + Number(pair.npmi), 0);
    expect(model.topicCoherence).toBeCloseTo(total / 45, 12);
    expect(model.coherence).toBeLessThan(0.5);

    await cell.set({ second: "jesus" });
    expect((await cell.values()).npmi).toBeLessThan(0);
    await cell.set({ second: "zzzzqq" });
    await expect(cell.element).toContainText("“zzzzqq” is not counted");
  });
});
