import { createHash } from "node:crypto";
import { lettersOnly, type OutlierOptions } from "topiclab";
import { describe, expect, test } from "vitest";
import fixture from "../fixtures/topics.json";
import { hasNewsgroups, openCorpus } from "../support/corpus.ts";
import { useEngine } from "../support/engine.ts";
import { dense, expectClose, rowsOf } from "../support/matrices.ts";

const engine = useEngine();
const { texts, labels } = fixture;
const embeddings = dense(texts.length, fixture.embeddings);

describe("on the same labels as BERTopic", () => {
  const fitted = () => engine().fit(texts, { embeddings, labels });

  test.each(fixture.ctfidf)("c-TF-IDF is equal with $options", async ({ options, values }) => {
    expectClose((await engine().ctfidf(texts, labels, options)).scores.values, values, 1e-6);
  });

  test("topics have the same numbers, first words and representatives", async () => {
    const { topics, info } = await fitted();
    expect([...topics]).toEqual(labels);
    expect(info.map(({ words }) => words[0].word)).toEqual(fixture.firstWords);
    expect(info.map(({ representatives }) => representatives.toSorted((a, b) => a - b))).toEqual(
      fixture.representatives,
    );
  });

  test("documents' distributions are equal", async () => {
    expectClose(await (await fitted()).approximateDistribution(), fixture.distribution, 1e-6);
  });

  test.each(fixture.outliers)("outliers move alike with $options", async ({ options, topics }) => {
    expect([...(await (await fitted()).reduceOutliers(options as OutlierOptions)).topics]).toEqual(
      topics,
    );
  });

  test.each(Object.entries(fixture.reduced))(
    "reducing to %s merges alike",
    async (count, topics) => {
      const reduced = await (await fitted()).reduceTopics(Number(count));
      expect(reduced.info).toHaveLength(Number(count));
      // BERTopic numbers topics of equal size in no defined order.
      expect((await engine().agreement(topics, reduced.topics)).ari).toBe(1);
    },
  );

  test.skipIf(!hasNewsgroups)("c-TF-IDF of the newsgroups is equal", async () => {
    const corpus = await openCorpus("newsgroups");
    const { vocabulary, scores } = await engine().ctfidf(await corpus.texts(), corpus.labels, {
      tokenPattern: lettersOnly,
    });
    const rows = [0, 1, 2, 3].map((row) =>
      scores.values.subarray(scores.offsets[row], scores.offsets[row + 1]),
    );
    expect(createHash("sha256").update(vocabulary.join(" ")).digest("hex")).toBe(
      fixture.newsgroups.vocabularySha256,
    );
    expectClose(
      rows.map((row) => row.reduce((sum, score) => sum + score)),
      fixture.newsgroups.rowSums,
      1e-6,
    );
    expectClose(
      rows.flatMap((row) => [...row.toSorted().reverse().subarray(0, 10)]),
      fixture.newsgroups.bestScores,
      1e-6,
    );
  });
});

describe("fit", () => {
  const options = { embeddings, minClusterSize: 4 };

  test("equals its steps taken one by one", async () => {
    const model = await engine().fit(texts, { ...options, seed: 3 });
    const layout = await engine().umap(embeddings, {
      nComponents: 5,
      minDist: 0,
      metric: "cosine",
      seed: 3,
    });
    const clusters = await engine().hdbscan(layout, { minClusterSize: 4 });
    expect(clusters.clusterCount).toBeGreaterThan(2);
    expect(model.topics).toEqual(await engine().numberBySize(clusters.labels));
    expect(model.probabilities).toEqual(clusters.probabilities);
    expect(model.info).toEqual(await engine().describeTopics(texts, model.topics));
  });

  test.each([0, 1, 5])("says that %i documents are too few", async (count) => {
    await expect(engine().fit(texts.slice(0, count))).rejects.toThrow(
      new RegExp(`at least 7 documents.* ${count}\\.`),
    );
  });

  test("finds only outliers among too few documents, and says why", async () => {
    const few = await engine().selectRows(embeddings, [0, 1, 2, 3, 4, 5, 6, 7]);
    const model = await engine().fit(texts.slice(0, 8), { embeddings: few });
    expect(model.info.map(({ id, count }) => [id, count])).toEqual([[-1, 8]]);
    expect(model.notice).toMatch(/minClusterSize/);
    expect((await model.reduceOutliers()).topics).toEqual(model.topics);
  });

  test("skips blank texts, keeps rows aligned, and never assigns them later", async () => {
    const blanks = ["", " \n", "\u200b"];
    const padded = dense(texts.length + 3, [...Array(18).fill(0), ...fixture.embeddings]);
    const model = await engine().fit([...blanks, ...texts], { ...options, embeddings: padded });
    const clean = await engine().fit(texts, options);
    expect(model.skipped).toEqual([0, 1, 2]);
    expect([...model.topics]).toEqual([-1, -1, -1, ...clean.topics]);
    expect(model.info).toEqual(
      clean.info.map((topic) => ({
        ...topic,
        representatives: topic.representatives.map((row) => row + 3),
      })),
    );
    const moved = await model.reduceOutliers({ strategy: "embeddings" });
    expect([...moved.topics].lastIndexOf(-1)).toBe(2);
    expect(rowsOf(await model.approximateDistribution()).slice(3)).toEqual(
      rowsOf(await clean.approximateDistribution()),
    );
  });

  test("gives 500 copies of a text one topic and one representative", async () => {
    const rows = [...texts.keys(), ...Array<number>(499).fill(0)];
    const copies = rows.map((row) => texts[row]);
    const model = await engine().fit(copies, {
      embeddings: await engine().selectRows(embeddings, rows),
    });
    expect(new Set(model.topics.filter((_, at) => rows[at] === 0))).toEqual(new Set([0]));
    const typical = model.info.find(({ id }) => id === 0).representatives;
    expect(typical.filter((row) => rows[row] === 0).length).toBeLessThanOrEqual(1);
  });

  test.each([
    [NaN, /Row 9 .*NaN/],
    [Infinity, /Row 9 .*infinity/],
    [0, /Row 9 .*all zeros/],
  ])("names the row of an embedding filled with %d", async (value, message) => {
    const data = embeddings.data.slice().fill(value, 54, 60);
    await expect(
      engine().fit(texts.with(0, ""), { embeddings: { ...embeddings, data } }),
    ).rejects.toThrow(message);
  });

  test("refuses embeddings that do not match the texts or their own size", async () => {
    await expect(engine().fit(texts.slice(1), { embeddings })).rejects.toThrow(
      /92 embeddings for 91 texts/,
    );
    await expect(engine().fit(texts, { embeddings: { ...embeddings, cols: 7 } })).rejects.toThrow(
      /needs 644 values/,
    );
  });

  test("keeps its stop words through edits, and an edit leaves the old model alone", async () => {
    const stopWords = fixture.firstWords;
    const model = await engine().fit(texts, { embeddings, labels, stopWords });
    const edited = await (
      await (await model.reduceOutliers()).reduceTopics(3)
    ).updateTopics({ topNWords: 99 });
    const words = edited.info.flatMap((topic) => topic.words.map(({ word }) => word));
    expect(words).toContain("of");
    expect(words.filter((word) => stopWords.includes(word))).toEqual([]);
    expect([...model.topics]).toEqual(labels);
  });

  test("adds up soft memberships when topics merge, and reassigns outliers by them", async () => {
    const model = await engine().fit(texts, {
      embeddings,
      minClusterSize: 5,
      clusterSelectionMethod: "leaf",
    });
    const merged = await model.reduceTopics(3);
    const [before, after] = [rowsOf(await model.membership()), rowsOf(await merged.membership())];
    const total = (row: number[]) => row.reduce((sum, share) => sum + share);
    expectClose(after.map(total), before.map(total), 1e-6);
    expect(merged.topics).toContain(-1);
    expect([...(await merged.reduceOutliers({ strategy: "probabilities" })).topics]).toEqual(
      after.map((row, at) =>
        merged.topics[at] >= 0 ? merged.topics[at] : row.indexOf(Math.max(...row)),
      ),
    );
  });
});

describe("topic words", () => {
  test("a topic of stop words is marked, and short vocabularies are not padded", async () => {
    const info = await engine().describeTopics(
      ["the and", "of", "red green", "blue red cyan"],
      [0, 0, 1, 1],
    );
    expect(info.map(({ name }) => name)).toEqual(["0_(no words)", "1_red_blue_cyan_green"]);
    expect(info.map(({ words }) => words.length)).toEqual([0, 4]);
  });

  test("minDf counts documents, not topics", async () => {
    const many = [...Array<string>(5).fill("often"), "often rare", "rare"];
    const info = await engine().describeTopics(many, [0, 0, 0, 0, 0, 1, 2], {
      minDf: 5,
      stopWords: null,
    });
    expect(info.map(({ name }) => name)).toEqual(["0_often", "1_often", "2_(no words)"]);
  });

  test("n-grams stay inside their documents", async () => {
    const { vocabulary } = await engine().ctfidf(["ice hockey", "space probe"], [7, 7], {
      ngramRange: [2, 2],
    });
    expect(vocabulary).toEqual(["ice hockey", "space probe"]);
  });
});
