import fc from "fast-check";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/count-models.json";
import { useEngine } from "../support/engine.ts";
import { dense, expectClose, sparse } from "../support/matrices.ts";

const engine = useEngine();

describe("NPMI", () => {
  const texts = ["rain cloud sky", "rain cloud rain sky", "rain boots sky", "sun hat sky"];

  test.each([
    ["rain", "cloud", { first: 3, second: 2, both: 2, expected: 1.5 }, Math.log(4 / 3) / Math.LN2],
    ["rain", "sun", { both: 0 }, -1],
    ["sun", "hat", { both: 1 }, 1],
    ["sky", "cloud", { both: 2 }, 0],
    ["sky", "sky", { both: 4 }, 1],
  ])("of %s and %s counts documents, not repeats", async (first, second, counts, npmi) => {
    const pair = await engine().npmi(first, second, await engine().count(texts));
    expect(pair).toMatchObject({ documents: 4, ...counts });
    expect(pair.npmi).toBeCloseTo(npmi, 12);
  });

  test("names a word that was not counted", async () => {
    const counts = await engine().count(texts);
    await expect(engine().npmi("rain", "snow", counts)).rejects.toThrow(/"snow" is not among/);
  });

  test("a topic of one word has no coherence, and does not lower the mean", async () => {
    const topics = [["sun", "hat"], [{ word: "rain" }], []];
    const found = await engine().coherence(topics, await engine().count(texts));
    expect(found.topics.map(({ coherence }) => coherence)).toEqual([1, null, null]);
    expect(found.mean).toBe(1);
  });

  test("coherence is the mean of the definition over each topic's first words", () => {
    const vocabulary = ["aa", "bb", "cc", "dd", "ee", "ff"];
    const words = fc.shuffledSubarray(vocabulary, { minLength: 2 });
    const mean = (values: number[]): number => values.reduce((a, b) => a + b) / values.length;
    return fc.assert(
      fc.asyncProperty(fc.array(words), fc.array(words, { minLength: 1 }), async (some, topics) => {
        const documents = [...some, ...vocabulary.map((word) => [word])];
        const chance = (...all: string[]): number =>
          mean(documents.map((held) => Number(all.every((word) => held.includes(word)))));
        const npmi = (a: string, b: string): number =>
          chance(a, b) === 0 ? -1 : Math.log(chance(a) * chance(b)) / Math.log(chance(a, b)) - 1;
        const expected = topics.map((all) =>
          mean(all.slice(0, 4).flatMap((a, rank) => all.slice(0, rank).map((b) => npmi(a, b)))),
        );
        const counts = await engine().count(documents.map((held) => held.join(" ")));
        const found = await engine().coherence(topics, counts, { topN: 4 });
        expect(found.mean).toBeCloseTo(mean(expected), 10);
      }),
      { seed: 1 },
    );
  });
});

test("diversity is the share of distinct words among the first of each topic", async () => {
  const topics = [["a", "b", "c"], ["b", "d", "a"], ["e"]];
  expect(await engine().diversity(topics, { topN: 2 })).toEqual({
    distinct: 4,
    total: 5,
    share: 0.8,
  });
  expect(await engine().diversity([])).toEqual({ distinct: 0, total: 0, share: 0 });
});

describe("stability", () => {
  const runs = [
    [0, 0, 0, 0, 1, 1, 1, 2, 2, -1],
    [5, 5, 5, 5, 3, 3, 3, 0, 0, -1],
    [1, 1, 1, 0, 1, 1, 1, -1, -1, -1],
  ];

  test("follows topics through renumbering, merging and dissolving", async () => {
    const { topics, runs: counts } = await engine().stability(runs);
    expect(topics.map(({ matches }) => matches.map(({ topic }) => topic))).toEqual([
      [0, 5, 1],
      [1, 3, 1],
      [2, 0, -1],
    ]);
    expect(topics[0]?.matches[2]).toEqual({ topic: 1, shared: 3, jaccard: 3 / 7, survives: false });
    expect(topics.map(({ survival }) => survival)).toEqual([0.5, 1, 0.5]);
    expect(counts[2]).toEqual({ topicCount: 2, outlierShare: 0.3 });
  });

  test("takes another reference and threshold", async () => {
    const { topics } = await engine().stability(runs, { reference: 2, threshold: 0.3 });
    expect(topics).toMatchObject([
      { id: 0, count: 1, survival: 0 },
      { id: 1, count: 6, survival: 1 },
    ]);
  });

  test("holds the ARI of each pair", async () => {
    const { ari } = await engine().agreement(runs[0] ?? [], runs[2] ?? []);
    expect(await engine().stability(runs)).toMatchObject({
      ari: [
        [1, 1, ari],
        [1, 1, ari],
        [ari, ari, 1],
      ],
      medianAri: ari,
    });
  });

  test("refuses runs that cannot be compared", async () => {
    await expect(engine().stability([])).rejects.toThrow(/1 to 100/);
    await expect(engine().stability([[0, 1], [0]])).rejects.toThrow(/Run 1 labels 1 doc/);
    await expect(engine().stability(runs, { reference: 3 })).rejects.toThrow(/no run 3/);
  });
});

test("noise is Gaussian with the given scale, and follows its seed", async () => {
  const zeros = dense(200, new Float32Array(40_000));
  const draw = async (seed: number): Promise<Float32Array> =>
    (await engine().addNoise(zeros, { scale: 0.01, seed })).data;
  const noise = await draw(3);
  expect(Math.hypot(...noise) / 200 / 0.01).toBeCloseTo(1, 1);
  expect(noise.filter((value) => value > 0.01).length / noise.length).toBeCloseTo(0.1587, 2);
  expect(await draw(3)).toEqual(noise);
  expect((await draw(4))[0]).not.toBe(noise[0]);
});

describe.each([
  ["dense", dense],
  ["sparse", sparse],
] as const)("cosines of %s rows", (_, make) => {
  test.each(fixture.corpora)(
    "are scikit-learn's on $rows rows",
    async ({ rows, counts, cosines }) => {
      const all = make(rows, counts);
      const found = await engine().cosineSimilarity(make(3, counts.slice(0, 3 * all.cols)), all);
      expectClose(found, cosines, 1e-5);
    },
  );

  test("are 0 for an empty row, and need equal widths", async () => {
    const rows = make(2, [0, 0, 0, 2]);
    expect([...(await engine().cosineSimilarity(rows, rows)).data]).toEqual([0, 0, 0, 1]);
    await expect(engine().cosineSimilarity(rows, make(1, [1]))).rejects.toThrow(/no cosine/);
  });
});

test("a summary takes the midpoint of an even count, and refuses what is not a number", async () => {
  expect(await engine().summarize([9, 1, 2, 4])).toEqual({
    count: 4,
    min: 1,
    median: 3,
    mean: 4,
    max: 9,
  });
  await expect(engine().summarize([1, NaN])).rejects.toThrow(/Value 1/);
  await expect(engine().summarize([])).rejects.toThrow(/at least 1/);
});
