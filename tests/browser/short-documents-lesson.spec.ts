import { serveModels } from "../support/model-server.ts";
import { expect, hasNewsgroups, openCell, test } from "./support/cells.ts";

test("shared words and shared meaning rank the preset pairs in opposite orders", async ({
  page,
}) => {
  const cell = await openCell(page, "similarity");
  const values = await cell.values();
  expect(values.paraphraseTfidf).toBe(0);
  expect(values.fillerTfidf).toBeGreaterThan(0.5);
  expect(values.paraphraseEmbedding).toBeGreaterThan(values.fillerEmbedding + 0.2);
  expect(Math.abs(values.unrelatedEmbedding)).toBeLessThan(0.15);
  expect(Math.min(values.orderEmbedding, values.oppositeEmbedding)).toBeGreaterThan(0.8);

  await cell.button("Only small words shared").click();
  await expect(cell.element.locator("mark").first()).toHaveText("This");
  await cell.set({ stopWords: true });
  expect(await cell.values()).toMatchObject({ tfidf: 0, embedding: values.fillerEmbedding });
});

test("typed sentences wait for the model, which agrees with the presets", async ({
  page,
  context,
}) => {
  const models = await serveModels();
  await models.route(context);
  const cell = await openCell(page, "similarity");
  const preset = await cell.values();
  await cell.set({ first: "I want my money back", second: "please process a refund" });
  await expect(cell.element).toContainText("No word in common");
  await cell.button(/^Download/).click();
  const refund = await cell.values();
  expect(refund.tfidf).toBe(0);
  expect(Math.abs(refund.embedding - 0.6)).toBeLessThanOrEqual(0.01);

  // The spaces change no token, but they make the encoder run.
  await cell.set({ first: `${preset.first} `, second: `${preset.second} ` });
  expect((await cell.values()).embedding).toBe(preset.embedding);
  await models.close();
});

test("recolouring points moves ARI and homogeneity as the lesson says", async ({ page }) => {
  const cell = await openCell(page, "agreement");
  for (const [preset, scores] of Object.entries({
    Renumbered: { ari: 1, homogeneity: 1 },
    "Each alone": { ari: 0, homogeneity: 1 },
    "All together": { ari: 0, homogeneity: 0 },
    Perfect: { ari: 1, homogeneity: 1 },
  })) {
    await cell.button(preset).click();
    expect(await cell.values()).toMatchObject(scores);
  }
  await cell.button(/^Point 4 /).press("Enter");
  const values = await cell.values();
  expect(values).toMatchObject({ pairs: 66, pairsInSameClass: 18, pairsInSameCluster: 19 });
  expect(values.ari).toBeCloseTo((15 - 342 / 66) / (18.5 - 342 / 66), 12);
  await expect(cell.element).toContainText("15 − 5.18");
});

test("on 20 words of each post the count models fail and embeddings do not", async ({ page }) => {
  test.skip(!hasNewsgroups, "needs the newsgroups");
  const cell = await openCell(page, "short-docs");
  await cell.done(170_000);
  const values = await cell.values();
  expect(Math.abs(values.nmf20 - 0.115)).toBeLessThanOrEqual(0.02);
  expect(Math.abs(values.kmeans20 - 0.582)).toBeLessThanOrEqual(0.03);
  const rows = await cell.table();
  const lda = rows.filter(({ method, words }) => method === "lda" && words === "20");
  expect(lda.map(({ ari }) => Number(ari) < 0.08)).toEqual([true, true, true]);

  expect(values.strangers20).toBeGreaterThan(0.8);
  expect(values.strangersWhole).toBeLessThan(0.5);
  expect(values.countingWhole).toBeGreaterThan(0.7);
  expect(values.leadWhole).toBeLessThan(values.lead20 / 2);
  expect(values.kmeans5).toBeLessThan(values.kmeans20 / 2);

  await cell.set({ words: "5" });
  const kept = await cell.element.locator(".cut-document blockquote").innerText();
  expect(kept.split(" ")).toHaveLength(5);
  expect((await cell.values()).kmeans).toBe(values.kmeans5);
});

test("on the glossary embeddings lead at every length", async ({ page }) => {
  const cell = await openCell(page, "short-docs", { corpus: "glossary", seeds: 1 });
  const { lead5, lead20, leadWhole } = await cell.values();
  expect(Math.min(lead5, lead20, leadWhole)).toBeGreaterThan(0.1);
});
