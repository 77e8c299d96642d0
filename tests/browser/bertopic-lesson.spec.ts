import type { TopicInfo } from "topiclab";
import type { Result as NeighborsResult } from "../../web/cells/neighbors/result.ts";
import { serveModels } from "../support/model-server.ts";
import { expect, figure, hasNewsgroups, openCell, test } from "./support/cells.ts";
import { serveSamplePack } from "./support/packs.ts";

const lesson = "lessons/bertopic/";
const wordsOf = ({ words }: TopicInfo): string[] => words.map(({ word }) => word);

test("lesson 4 shows what it says on the newsgroups", async ({ page }) => {
  test.skip(!hasNewsgroups, "needs the newsgroups");
  await page.goto(lesson);
  const prose = page.locator("main");

  await test.step("the reference figures, and UMAP's pull towards the majority", async () => {
    const neighbors = figure(page, "neighbors");
    const values = await neighbors.values();
    expect(values).toMatchObject({
      documents: 2155,
      classes: 4,
      vocabulary: 5725,
      dimensions: 384,
    });
    expect(Math.abs(values.tfidf! - 0.832)).toBeLessThanOrEqual(0.002);
    expect(Math.abs(values.embedding! - 0.942)).toBeLessThanOrEqual(0.01);
    expect(Math.abs(values.umap! - 0.954)).toBeLessThanOrEqual(0.01);
    await expect(page.getByText("That is no loss at all.")).toBeVisible();
    await expect(prose).toContainText("With TF-IDF, 83.2% of the neighbours");

    const [, before, after] = (await neighbors.result<NeighborsResult>()).spaces;
    const withStrays = [...before!.perRow.keys()].filter(
      (row) => before!.perRow[row]! > 0.65 && before!.perRow[row]! < 1,
    );
    const improved = withStrays.filter((row) => after!.perRow[row]! > before!.perRow[row]!);
    expect(improved.length / withStrays.length).toBeGreaterThan(0.5);
  });

  const clusters = figure(page, "clusters");
  await test.step("many pure clusters, and outliers from a class that splits", async () => {
    const values = await clusters.values();
    expect(values.topics).toBeGreaterThan(10);
    expect(values.pure! / values.topics!).toBeGreaterThan(0.7);
    expect(values.outlierShare).toBeGreaterThan(0.05);
    expect(["sci.space", "comp.graphics"]).toContain(values.outlierClass);
    await expect(page.getByText("Having more clusters than classes")).toBeVisible();
  });

  await test.step("stop words crowd the lists, and removing them moves no document", async () => {
    const words = figure(page, "topic-words");
    expect((await words.values()).stopShare).toBeGreaterThan(0.15);
    await words.element.getByRole("switch", { name: "Remove stop words" }).check();
    expect(await words.values()).toMatchObject({ stopShare: 0, moved: 0 });
    await words.set({ ngrams: 2 });
    expect((await words.values()).phraseShare).toBeGreaterThan(0);
  });

  const oneCall = figure(page, "one-call");
  await test.step("one call equals the steps, and finds hockey and religion", async () => {
    const { topics } = await clusters.values();
    expect(await oneCall.values()).toMatchObject({ topics, samePlace: 2155, sameWords: topics });
    const lists = (await oneCall.result<{ info: TopicInfo[] }>()).info.map(wordsOf);
    expect(lists).toContainEqual(expect.arrayContaining(["hockey", "team"]));
    expect(lists).toContainEqual(expect.arrayContaining(["god", "church"]));
  });

  await test.step("the cluster size carries down the page, and the prose follows", async () => {
    await clusters.set({ minClusterSize: 60 });
    const { topics } = await clusters.values();
    expect(topics).toBeLessThanOrEqual(4);
    expect((await oneCall.values()).topics).toBe(topics);
    await expect(prose).toContainText(`HDBSCAN finds ${topics} clusters`);
    await expect(page.getByText("Having more clusters than classes")).toBeHidden();
  });
});

test("lesson 4 finds the glossary's classes", async ({ page }) => {
  await page.goto(`${lesson}?corpus=glossary`);
  const { chance, tfidf, embedding } = await figure(page, "neighbors").values();
  expect(tfidf).toBeGreaterThan(2 * chance!);
  expect(embedding).toBeGreaterThan(tfidf!);
  const { topics, homogeneity } = await figure(page, "clusters").values();
  expect(topics).toBeGreaterThanOrEqual(5);
  expect(homogeneity).toBeGreaterThan(0.6);
});

// On a sample, since the whole corpus takes minutes of processor time. tests/bench/pages.ts does it all.
test("embedding again waits for a click, and gives the identical result", async ({
  page,
  context,
}) => {
  const [pack, models] = await Promise.all([serveSamplePack({ size: 120 }), serveModels()]);
  await models.route(context);
  const cell = await openCell(page, "one-call", { corpus: pack.url, minClusterSize: 5 });
  const stored = await cell.table();
  await cell.button("Embed the corpus again").click();
  await expect(cell.element).toContainText("24 MB download from huggingface.co");
  expect(models.requests).toEqual([]);

  await cell.button("Download 24 MB").click();
  expect(await cell.values()).toMatchObject({
    embeddedAgain: true,
    differentNumbers: 0,
    samePlace: 120,
  });
  expect(await cell.table()).toEqual(stored);
  await expect(cell.element).toContainText("Identical.");
  expect(models.requests).not.toEqual([]);
  await Promise.all([pack.close(), models.close()]);
});
