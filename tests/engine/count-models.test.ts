import fc from "fast-check";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/count-models.json";
import { useEngine } from "../support/engine.ts";
import { dense, expectClose, rowsOf, sparse } from "../support/matrices.ts";

const engine = useEngine({ threads: 3 });
const plainEngine = useEngine({ sharedMemory: false });
const { seed } = fixture;
const models = ["nmf", "lda", "plsa"] as const;

describe.each(fixture.corpora)("from the same start, on $rows documents", (corpus) => {
  const counts = sparse(corpus.rows, corpus.counts);
  const options = { nComponents: corpus.nComponents, seed };

  test("LSA is scikit-learn's TruncatedSVD", async () => {
    const found = await engine().lsa(counts, options);
    expectClose(found.singularValues, corpus.lsa.singularValues, 1e-4);
    expectClose(found.components, corpus.lsa.components, 1e-4);
    expectClose(found.coordinates, corpus.lsa.coordinates, 1e-4);
    expectClose(found.explainedVarianceRatio, corpus.lsa.explainedVarianceRatio, 1e-4);
    expectClose(found.singularValues, corpus.exactSingularValues, 1e-4);
  });

  test("NMF is scikit-learn's, and stops when it does", async () => {
    const found = await engine().nmf(counts, options);
    expectClose(found.documentTopics, corpus.nmf.documentTopics, 1e-4);
    expectClose(found.components, corpus.nmf.components, 1e-4);
    expectClose([found.reconstructionErr], [corpus.nmf.reconstructionErr], 1e-5);
    expect(found.nIter).toBe(corpus.nmf.nIter);
  });

  test("LDA is scikit-learn's", async () => {
    // Rounding can end a document's updates one round apart, as it does between scikit-learn's own
    // 32 and 64 bits. So the factors are compared without that stop, and the objective with it.
    const found = await engine().lda(counts, { ...options, meanChangeTol: 0 });
    expectClose(found.documentTopics, corpus.lda.documentTopics, 1e-4);
    expectClose(found.components, corpus.lda.components, 1e-4);
    const { perplexity } = await engine().lda(counts, options);
    expectClose([perplexity], [corpus.lda.perplexity], 1e-5);
  });

  test("pLSA is the textbook's EM", async () => {
    const found = await engine().plsa(counts, { ...options, maxIter: 20, tol: 0 });
    expectClose(found.documentTopics, corpus.plsa.documentTopics, 1e-4);
    expectClose(found.components, corpus.plsa.components, 1e-4);
    expectClose(found.logLikelihood, corpus.plsa.logLikelihood, 1e-5);
  });
});

describe("on any counts", () => {
  const cases = fc
    .record({ rows: fc.integer({ min: 1, max: 20 }), cols: fc.integer({ min: 1, max: 12 }) })
    .chain(({ rows, cols }) =>
      fc.record({
        counts: fc
          .array(fc.constantFrom(0, 0, 0, 1, 1, 2, 40), {
            minLength: rows * cols,
            maxLength: rows * cols,
          })
          .filter((values) => values.some(Boolean))
          .map((values) => sparse(rows, values)),
        nComponents: fc.integer({ min: 1, max: Math.min(rows, cols) }),
        seed: fc.nat(),
      }),
    );
  const runs = { seed: 1, numRuns: 150 };

  test.each(models)("%s is finite and non-negative; empty rows get no topic", (model) =>
    fc.assert(
      fc.asyncProperty(cases, async ({ counts, ...options }) => {
        const found = await engine()[model](counts, options);
        const values = [...found.documentTopics.data, ...found.components.data];
        expect(values.every((value) => value >= 0 && value < Infinity)).toBe(true);
        expect(found.topicShares.reduce((sum, share) => sum + share)).toBeCloseTo(1, 6);
        for (const [row, mixture] of rowsOf(found.documentTopics).entries()) {
          const empty = counts.offsets[row] === counts.offsets[row + 1];
          expect(found.labels[row]).toBe(empty ? -1 : mixture.indexOf(Math.max(...mixture)));
          if (model !== "nmf") expect(mixture.reduce((sum, part) => sum + part)).toBeCloseTo(1, 5);
        }
      }),
      runs,
    ),
  );

  test("pLSA's likelihood never falls by more than a float's rounding", () =>
    fc.assert(
      fc.asyncProperty(cases, async ({ counts, ...options }) => {
        const [first = NaN, ...rest] = (await engine().plsa(counts, options)).logLikelihood;
        const rounding = 2 ** -22 * counts.values.reduce((sum, count) => sum + count);
        rest.reduce((before, after) => {
          expect(after).toBeGreaterThanOrEqual(before - rounding);
          return after;
        }, first);
      }),
      runs,
    ));

  test("an SVD of full rank accounts for the whole matrix", () =>
    fc.assert(
      fc.asyncProperty(cases, async ({ counts, seed }) => {
        const nComponents = Math.min(counts.rows, counts.cols);
        const { singularValues } = await engine().lsa(counts, { nComponents, seed });
        expectClose([Math.hypot(...singularValues)], [Math.hypot(...counts.values)], 1e-5);
      }),
      runs,
    ));
});

describe("on a larger matrix", () => {
  const values = fc.sample(fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 3), { seed, numRuns: 600 * 300 });
  const counts = sparse(600, values);

  test.each([...models, "lsa"] as const)(
    "%s has the same bits with and without threads",
    async (model) => {
      const options = { nComponents: 7, seed };
      expect(await engine()[model](counts, options)).toEqual(
        await plainEngine()[model](counts, options),
      );
    },
  );

  test("a fit reports its progress and can be cancelled", async () => {
    const controller = new AbortController();
    const stages: string[] = [];
    const fit = engine().lda(counts, {
      maxIter: 10_000,
      signal: controller.signal,
      onProgress: ({ stage }) => {
        stages.push(stage);
        controller.abort();
      },
    });
    await expect(fit).rejects.toThrow(/abort/i);
    expect(stages).toEqual(["lda"]);
  });
});

test("input that cannot be modelled is refused with its cause", async () => {
  const small = sparse(2, [1, 0, 2, 0, 3, 1]);
  for (const model of models) {
    await expect(engine()[model](sparse(2, [1, 0, -2, 0]))).rejects.toThrow(/Row 1 .* negative/);
    await expect(engine()[model](sparse(2, [1, NaN, 2, 0]))).rejects.toThrow(/Row 0 .* NaN/);
    await expect(engine()[model](sparse(2, [1, 0, 1e20, 0]))).rejects.toThrow(/Row 1 .* Scale/);
    await expect(engine()[model](sparse(2, [0, 0, 0, 0]))).rejects.toThrow(/counts no words/);
    await expect(engine()[model]({ ...small, cols: 1e9 })).rejects.toThrow(/limit/);
  }
  await expect(engine().nmf(small, { nComponents: 3 })).rejects.toThrow(/at most 2/);
  await expect(engine().lsa(small, { nComponents: 3 })).rejects.toThrow(/at most 2/);
});

describe("top words", () => {
  const components = dense(2, [6, 3, 1, 0, 6, 1, 0, 3]);
  const vocabulary = ["common", "mostly", "only", "other"];
  const wordsOf = (topics: { word: string }[][]): string[] =>
    topics.map((words) => words.map(({ word }) => word).join(" "));

  test("are ranked by weight, and never padded with absent words", async () => {
    const topics = await engine().topWords(components, vocabulary);
    expect(wordsOf(topics)).toEqual(["common mostly only", "common other mostly"]);
  });

  test("are ranked by lift at relevance 0", async () => {
    const topics = await engine().topWords(components, vocabulary, { relevance: 0, topN: 2 });
    expect(wordsOf(topics)).toEqual(["only mostly", "other common"]);
  });

  test("score as LDAvis defines relevance", async () => {
    const options = { relevance: 0.6, topicShares: [0.25, 0.75] };
    const [words] = await engine().topWords(components, vocabulary, options);
    const { score, overall } = words?.find(({ word }) => word === "mostly") ?? {};
    expect(overall).toBeCloseTo(0.25 * 0.3 + 0.75 * 0.1, 9);
    expect(score).toBeCloseTo(0.6 * Math.log(0.3) + 0.4 * Math.log(0.3 / 0.15), 9);
  });

  test("need a vocabulary and shares that fit", async () => {
    await expect(engine().topWords(components, ["one"])).rejects.toThrow(/4 columns/);
    await expect(engine().topWords(components, vocabulary, { topicShares: [1] })).rejects.toThrow(
      /each of the 2 topics/,
    );
  });
});
