import { readFileSync } from "node:fs";
import { create } from "tar";
import { describe, expect, test } from "vitest";
import { prepareNewsgroups } from "../../tools/data/newsgroups.ts";
import { numpyShuffle } from "../../tools/data/numpy-shuffle.ts";
import { writeFileAt } from "../../tools/setup/files.ts";
import { sha256 } from "../../tools/setup/hash.ts";
import python from "../fixtures/newsgroups.json";
import { catalog, hasNewsgroups, openCorpus } from "../support/corpus.ts";
import { useEngine } from "../support/engine.ts";
import { useScratch } from "../support/folders.ts";

const engine = useEngine();
const scratch = useScratch();
const digest = (values: unknown[]): string => sha256(values.join("\0"));

test("the shuffle is NumPy's", () => {
  expect(digest(numpyShuffle([...Array(1000).keys()], 7))).toBe(python.shuffleOf1000AtSeed7);
});

test("the English stop list has scikit-learn's 318 words", () => {
  const { english } = JSON.parse(readFileSync("build/generated/stop-words.json", "utf8"));
  expect(new Set(english).size).toBe(318);
});

test("an archive with posts missing is refused", async () => {
  await writeFileAt(scratch("20news-bydate-train/sci.space/1"), "From: x\n\nA post");
  await create({ file: scratch("few.tgz"), cwd: scratch(), gzip: true }, ["20news-bydate-train"]);
  await expect(prepareNewsgroups(scratch("few.tgz"), [])).rejects.toThrow(/1 training posts, not/);
});

describe.skipIf(!hasNewsgroups)("the newsgroups", () => {
  test("are scikit-learn's posts, in its order", async () => {
    const corpus = await openCorpus("newsgroups");
    expect(catalog.default).toBe("newsgroups");
    expect(corpus.classes).toEqual(Object.keys(python.classSizes));
    expect(digest(await corpus.texts())).toBe(python.texts);
    expect(digest(Array.from(corpus.labels!, (label) => corpus.classes[label]))).toBe(
      python.labels,
    );
    expect(digest(await corpus.texts({ words: 20 }))).toBe(python.first20Words);
  });
});

test("the glossary has 400 distinct definitions in each of five classes", async () => {
  const corpus = await openCorpus("glossary");
  const texts = await corpus.texts();
  expect(new Set(texts).size).toBe(2000);
  expect(texts.filter((text) => text.split(" ").length < 15)).toEqual([]);
  const sizes = corpus.classes.map(
    (_, label) => corpus.labels!.filter((own) => own === label).length,
  );
  expect(sizes).toEqual([400, 400, 400, 400, 400]);
});

test.each(catalog.corpora)(
  "stored vectors of $id equal a live run at every cut",
  async ({ id }) => {
    const corpus = await openCorpus(id);
    expect(corpus.cuts).toEqual([5, 10, 20, 50, 100]);
    const rows = [0, 1, 777, 1500, corpus.size - 1];
    for (const words of [undefined, ...corpus.cuts]) {
      const texts = await corpus.texts({ words });
      const live = await engine().embed(rows.map((row) => texts[row]!));
      const stored = await engine().selectRows(await corpus.embeddings(engine(), { words }), rows);
      expect(stored.data).toEqual(live.data);
      expect(corpus.encoder).toBe(live.encoder);
    }
  },
);
