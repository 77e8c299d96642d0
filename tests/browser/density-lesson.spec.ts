import type { Stairs } from "../../web/cells/hdbscan-sim/model.ts";
import { expect, figure, openCell, test } from "./support/cells.ts";

test("no one level shows three hills, until A moves away", async ({ page }) => {
  const cell = await openCell(page, "excess-of-mass");
  const counts = new Set<number | undefined>();
  for (let level = 0; level <= 3.5; level += 0.25) {
    await cell.set({ level });
    counts.add((await cell.values()).islands);
  }
  expect([...counts].sort()).toEqual([0, 1, 2]);
  expect(await cell.values()).toMatchObject({ oneLevelShowsAll: false });
  await cell.set({ gap: 0.22, level: 1 });
  expect(await cell.values()).toMatchObject({ oneLevelShowsAll: true, islands: 3 });
});

test("dragging on the density sets the level", async ({ page }) => {
  const cell = await openCell(page, "excess-of-mass");
  await cell.done();
  await cell.element.locator(".level-grip").hover();
  await page.mouse.down();
  await cell.element.locator(".level-chart").hover({ position: { x: 100, y: 120 } });
  await page.mouse.up();
  expect(await cell.values()).toMatchObject({ level: expect.closeTo(2.5, 1), islands: 2 });
});

test("the twins are one cluster, and part at a step while their masses move smoothly", async ({
  page,
}) => {
  await page.goto("lessons/density/");
  const contest = figure(page, "contest");
  expect(await contest.values()).toMatchObject({ selected: 2 });
  await expect(page.getByText("The parent wins")).toBeVisible();
  await contest.set({ gap: 0.18 });
  const before = await contest.values<{ selected: number; lead: number }>();
  await contest.set({ gap: 0.184 });
  const after = await contest.values<typeof before>();
  expect([before.selected, after.selected]).toEqual([2, 3]);
  expect(after.lead - before.lead).toBeLessThan(0.05);
  await expect(page.getByText("The parts win, and")).toBeVisible();
});

test("the default cloud has a plateau, then a cliff where the outliers fall too", async ({
  page,
}) => {
  await page.goto("lessons/density/");
  const sim = figure(page, "hdbscan-sim");
  const stairs = await sim.values<Stairs>();
  expect(stairs.sizeBefore - stairs.plateauFrom).toBeGreaterThanOrEqual(5);
  expect(stairs.drop).toBeGreaterThanOrEqual(3);
  expect(stairs.shareBefore - stairs.shareAfter).toBeGreaterThan(0.03);
  await expect(page.getByText("Step back and forth across that edge")).toBeVisible();

  // The staircase comes from the engine, and each single run from the simulator's own module.
  await sim.set({ minClusterSize: stairs.sizeBefore });
  const before = { topics: stairs.topicsBefore, outlierShare: stairs.shareBefore };
  expect(await sim.values()).toMatchObject(before);
  await sim.set({ minClusterSize: stairs.sizeAfter });
  const after = { topics: stairs.topicsAfter, outlierShare: stairs.shareAfter };
  expect(await sim.values()).toMatchObject(after);
});

test("lobes are outweighed, not too small: leaves or a low min_samples keep them", async ({
  page,
}) => {
  const sim = await openCell(page, "hdbscan-sim", { minClusterSize: 35 });
  expect((await sim.values()).topics).toBeLessThan(10);
  await sim.set({ clusterSelectionMethod: "leaf" });
  expect((await sim.values()).topics).toBeGreaterThanOrEqual(10);
  await sim.set({ clusterSelectionMethod: "eom", samplesFollowSize: false, minSamples: 5 });
  expect((await sim.values()).topics).toBeGreaterThanOrEqual(10);
});

test("noise gives topics, which no plateau or other seed confirms", async ({ page }) => {
  const sim = await openCell(page, "hdbscan-sim", { cloud: "uniform", minClusterSize: 5 });
  const { topics = 0 } = await sim.values();
  expect(topics).toBeGreaterThan(5);
  const counts = await sim.element.evaluate((cell: HTMLElementTagNameMap["live-cell"]) => [
    ...(cell.outcome?.result as { sweep: { clusterCounts: Int32Array } }).sweep.clusterCounts,
  ]);
  const plateaus = counts.filter(
    (count, at) => count > 3 && counts.slice(at, at + 5).every((next) => next === count),
  );
  expect(plateaus).toEqual([]);
  await sim.set({ seed: 1 });
  expect((await sim.values()).topics).not.toBe(topics);
});
