import type { Runs } from "../../web/cells/stability/runs.ts";
import inPython from "../fixtures/course-outliers.json" with { type: "json" };
import { expect, figure, hasNewsgroups, openCell, test } from "./support/cells.ts";
import { serveSamplePack } from "./support/packs.ts";

const lesson = "lessons/pitfalls/";

// The reference figures of these cells are single draws from a chaotic process. So the tests ask
// that the same thing happens here, and tests/reference/pipeline_seeds.py compares distributions.
test("lesson 9 shows what it says on the newsgroups", async ({ page }) => {
  test.skip(!hasNewsgroups, "needs the newsgroups");
  test.slow();
  await page.goto(lesson);

  await test.step("placing every outlier costs purity, and less by embeddings", async () => {
    const outliers = figure(page, "outliers");
    const byDefault = await outliers.values();
    const { outlierShare, matchGap, cost } = byDefault;
    expect(outlierShare).toBeGreaterThan(0.1);
    expect(matchGap).toBeGreaterThan(0.03);
    expect(cost).toBeGreaterThan(0);
    await expect(page.getByText("Homogeneity falls from")).toBeVisible();
    await outliers.set({ strategy: "c-tf-idf" });
    const byWords = await outliers.values();
    await outliers.set({ strategy: "embeddings" });
    const byEmbeddings = await outliers.values();
    expect([byWords.left, byEmbeddings.left]).toEqual([0, 0]);
    // BERTopic, given the same labels, places the outliers alike.
    expect(byDefault.homogeneity).toBeCloseTo(inPython.distributions, 10);
    expect(byWords.homogeneity).toBeCloseTo(inPython["c-tf-idf"], 10);
    expect(byEmbeddings.homogeneity).toBeCloseTo(inPython.embeddings, 10);
    expect(byEmbeddings.homogeneity).toBeGreaterThan(byWords.homogeneity!);
    expect(byEmbeddings.cost).toBeGreaterThan(0);

    await outliers.set({ threshold: 0.4 });
    expect((await outliers.values()).matchShare).toBeGreaterThan(byEmbeddings.matchShare!);
    await outliers.set({ threshold: 1 });
    await expect(page.getByText("At these settings no document moves.")).toBeVisible();
  });

  await test.step("junk makes a topic, which a stop list hides and cleaning removes", async () => {
    const junk = figure(page, "junk-topics");
    await junk.doneWithModel();
    const spoiled = await junk.values();
    expect(spoiled).toMatchObject({ marked: 66, embedded: 66, junkClasses: 4, telltaleWords: 4 });
    expect(spoiled.capturedShare).toBeGreaterThan(0.5);
    await junk.set({ remedy: "stopWords" });
    expect(await junk.values()).toMatchObject({ captured: spoiled.captured, telltaleWords: 0 });
    await expect(page.getByText("Nothing in that name warns you")).toBeVisible();
    await junk.set({ remedy: "clean" });
    expect(await junk.values()).toMatchObject({ marked: 66, junkTopics: 0, embedded: 0 });
    await expect(page.getByText("have left their subjects")).toBeHidden();
    await junk.set({ junk: "spanish" });
    expect(await junk.values()).toMatchObject({ marked: 0, documents: 2155 });
    for (const kind of ["spanish", "signature"]) {
      await junk.set({ junk: kind, remedy: "none" });
      const { junkTopics, telltaleWords } = await junk.values();
      expect.soft(junkTopics, kind).toBeGreaterThan(0);
      expect.soft(telltaleWords, kind).toBeGreaterThan(1);
    }
  });

  await test.step("the count falls off a cliff, and merging fills the gap", async () => {
    const granularity = figure(page, "granularity");
    const steps = await granularity.table();
    const at = (size: number): unknown =>
      steps.find((step) => step.minClusterSize === size)!.topics;
    // Python gave 96, 24, 5 and 3.
    for (const [size, topics] of [
      [5, 96],
      [10, 24],
      [15, 5],
      [25, 3],
    ] as const) {
      expect(Math.abs(Number(at(size)) - topics)).toBeLessThanOrEqual(Math.max(1, 0.15 * topics));
    }
    const values = await granularity.values();
    expect(values).toMatchObject({
      cliff: true,
      topics: at(10),
      mergedTopics: 10,
      mergedCountOnOffer: false,
      mergedOutliers: values.outliers,
    });
    expect(values.fallToOutliers).toBeLessThan(values.fallFromOutliers! / 2);
    expect(values.flatSizes).toBeGreaterThan(10);
    await expect(page.getByText("That is a cliff.")).toBeVisible();
  });

  const stability = figure(page, "stability");
  await test.step("seeds disagree, and only the broad topics come back", async () => {
    await stability.done(300_000);
    const values = await stability.values();
    // Python gave 24 and 16 topics at two seeds, with 20% and 10% outliers.
    expect(values.fewest).toBeLessThanOrEqual(16);
    expect(values.most).toBeGreaterThanOrEqual(24);
    expect(values.fewestOutliers).toBeLessThanOrEqual(0.1);
    expect(values.mostOutliers).toBeGreaterThanOrEqual(0.2);
    expect(values.regularShare).toBeLessThan(0.25);
    expect(values.regularDocuments).toBeGreaterThan(0.4);
    expect(values.merged).toBeGreaterThan(values.scattered!);
    await expect(
      page.getByText(`In ${values.collapses} of the 10 the model collapses`),
    ).toBeVisible();
  });

  await test.step("noise of a millionth is enough for a collapse", async () => {
    const noise = figure(page, "noise");
    await noise.done(300_000);
    const values = await noise.values();
    // Python gave 24, 24 and 3 topics.
    expect(values.noise).toBe(1e-6);
    expect(values.fewest).toBeLessThanOrEqual(4);
    expect(values.collapses).toBeLessThan(values.runs! - 1);
    expect(values.lowestAri).toBeLessThan(0.95);
    await expect(page.getByText("The model collapses in")).toBeVisible();
  });

  await test.step("far from the cliff no collapse is reported", async () => {
    await stability.set({ minClusterSize: 40 });
    expect((await stability.values()).collapses).toBe(0);
    await expect(page.getByText("None of them collapses")).toBeVisible();
    await expect(page.getByText("of the 10 the model collapses")).toBeHidden();
  });
});

test("the glossary's outliers, staircase and reruns make sense", async ({ page }) => {
  await page.goto(`${lesson}?corpus=glossary&stability.runs=2&noise.runs=2`);
  const { moved, matchShare, classes } = await figure(page, "outliers").values();
  expect(moved).toBeGreaterThan(0);
  expect(matchShare).toBeGreaterThan(2 / classes!);
  const steps = await figure(page, "granularity").table();
  expect(steps[0]!.topics).toBeGreaterThan(3 * Number(steps.at(-1)!.topics));
  const { regulars, medianAri } = await figure(page, "stability").values();
  expect(regulars).toBeGreaterThan(2);
  expect(medianAri).toBeGreaterThan(0.3);
  const junk = figure(page, "junk-topics");
  await junk.doneWithModel();
  expect((await junk.values()).junkTopics).toBeGreaterThan(0);
});

test("stability shows each run as it ends, and follows any run by keyboard", async ({ page }) => {
  const pack = await serveSamplePack({ size: 300 });
  await page.addInitScript(() => {
    const seen = new Set<number>();
    new MutationObserver(() => {
      seen.add(document.querySelectorAll(".run-strip:has(i)").length);
      sessionStorage.setItem("shown", [...seen].join());
    }).observe(document, { subtree: true, childList: true });
  });
  const cell = await openCell(page, "stability", {
    corpus: pack.url,
    runs: 4,
    minClusterSize: 5,
    seed: 2,
  });
  const { topics } = await cell.result<Runs>();
  expect(await page.evaluate(() => sessionStorage.getItem("shown"))).toBe("0,1,2,3,4");

  await cell.button("Seed 4").press("Enter");
  expect(await cell.values()).toMatchObject({ follow: 3, topics: topics[2]!.length });
  await cell.element.locator(".survival-list button").nth(1).press("Enter");
  await expect(cell.element).toContainText("What becomes of topic 1");
  await expect(cell.element.locator(".fate-table tbody tr").nth(2)).toContainText(
    new RegExp(`${topics[2]![1]!.words[0]!.word}[^]*1\\.00`),
  );
  await pack.close();
});
