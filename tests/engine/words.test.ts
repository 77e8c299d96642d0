import fc from "fast-check";
import { lettersOnly, type TfidfOptions } from "topiclab";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/topics.json";
import { hasNewsgroups, openCorpus } from "../support/corpus.ts";
import { useEngine } from "../support/engine.ts";
import { expectClose } from "../support/matrices.ts";

const engine = useEngine();
const vocabularyOf = async (texts: string[], options = {}) =>
  (await engine().count(texts, options)).vocabulary;

describe.each([
  ["count", fixture.counts],
  ["tfidf", fixture.tfidf],
] as const)("%s equals scikit-learn", (method, cases) => {
  test.each(cases)("with $options", async ({ options, vocabulary, columns, values }) => {
    const ours = await engine()[method](fixture.texts.slice(0, 25), options as TfidfOptions);
    expect(ours.vocabulary).toEqual(vocabulary);
    expect([...ours.matrix.columns]).toEqual(columns);
    expectClose(ours.matrix.values, values, 1e-6);
  });
});

test("each row's counts are those of its tokens, for any texts", async () => {
  const text = fc.array(
    fc.oneof(
      fc.constantFrom("the", "cat", "Cat", "été", " ", "\n"),
      fc.string({ unit: "grapheme" }),
    ),
  );
  const texts = fc.array(
    text.map((parts) => parts.join(" ")),
    { maxLength: 6 },
  );
  await fc.assert(
    fc.asyncProperty(texts, async (some) => {
      const all = [...some, "anchor"];
      const { vocabulary, matrix } = await engine().count(all, { stopWords: "english" });
      for (const [row, tokens] of (
        await engine().tokenize(all, { stopWords: "english" })
      ).entries()) {
        const [from, to] = [matrix.offsets[row], matrix.offsets[row + 1]];
        const counted = [...matrix.columns.subarray(from, to)].flatMap((column, at) =>
          Array(matrix.values[from + at]).fill(vocabulary[column]),
        );
        expect(counted.sort()).toEqual(
          tokens
            .filter(({ isStopWord }) => !isStopWord)
            .map(({ word }) => word)
            .sort(),
        );
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("accented letters are kept, and composed and decomposed forms are one word", async () => {
  const words = "été Größe ação";
  const { vocabulary, matrix } = await engine().count([`${words} ${words.normalize("NFD")}`]);
  expect(vocabulary).toEqual(["ação", "größe", "été"]);
  expect([...matrix.values]).toEqual([2, 2, 2]);
});

test("punctuation separates words, and unspaced scripts are split into words", async () => {
  expect(await vocabularyOf(["more,offers"])).toEqual(["more", "offers"]);
  expect(await vocabularyOf(["我喜欢机器学习"])).toEqual(["喜欢", "学习", "机器"]);
  expect(await vocabularyOf(["서울 날씨 맑음"])).toEqual(["날씨", "맑음", "서울"]);
  expect(await vocabularyOf(["हिन्दी भाषा"])).toEqual(["भाषा", "हिन्दी"]);
});

test("columns are in code-point order, beyond the basic plane too", async () => {
  expect(await vocabularyOf(["𐐨𐐨 ａａ zz"])).toEqual(["zz", "ａａ", "𐐨𐐨"]);
});

test("stop words match whatever their case and form", async () => {
  expect(await vocabularyOf(["Não sei"], { stopWords: ["NÃO ".normalize("NFD")] })).toEqual([
    "sei",
  ]);
});

test("maxFeatures keeps the most frequent terms, and breaks ties alphabetically", async () => {
  expect(await vocabularyOf(["zz zz zz cc bb", "cc bb aa"], { maxFeatures: 2 })).toEqual([
    "bb",
    "zz",
  ]);
});

test.each([
  [["the of and"], { stopWords: "english" }, /only stop words/],
  [["aa", "bb", "cc"], { minDf: 2 }, /Lower minDf/],
  [["aa", "aa"], { minDf: 2, maxDf: 0.5 }, /minDf asks for more documents than maxDf/],
  [["aa"], { ngramRange: [2, 1] }, /ngramRange must be two ascending/],
  [["aa"], { tokenPattern: "(" }, /tokenPattern is not/],
  [["aa"], { min_df: 1 }, /no option "min_df".*minDf/],
  [["aa", 3], {}, /Text 1 is not a string/],
  [[], {}, /at least 1 text/],
])("%j with %j is refused with its cause", async (texts, options, message) => {
  await expect(vocabularyOf(texts, options)).rejects.toThrow(message);
});

test.skipIf(!hasNewsgroups)(
  "the newsgroups have the reference vocabulary and neighbours",
  async () => {
    const corpus = await openCorpus("newsgroups");
    const options = {
      stopWords: "english",
      tokenPattern: lettersOnly,
      minDf: 5,
      maxDf: 0.5,
    } as const;
    const { vocabulary, matrix } = await engine().tfidf(await corpus.texts(), options);
    expect(vocabulary).toHaveLength(5725);
    const near = await engine().neighbors(matrix, { nNeighbors: 10, metric: "cosine" });
    const { mean } = await engine().neighborAgreement(near, corpus.labels);
    expect(Math.abs(mean - 0.832)).toBeLessThanOrEqual(0.002);
  },
);
