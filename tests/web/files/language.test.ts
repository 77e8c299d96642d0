import { expect, test } from "vitest";
import { guessLanguage } from "../../../web/files/index.ts";
import { catalog, openCorpus } from "../../support/corpus.ts";

// Model-written.
const samples = {
  en: ["the parcel came late", "I would not buy this again", "it works well and is easy to clean"],
  pt: ["a encomenda chegou atrasada", "não compraria de novo", "funciona bem e é fácil de limpar"],
  zh: ["包裹到得很晚", "我不会再买了", "很好用，也容易清洗"],
  ko: ["택배가 늦게 왔어요", "다시는 사지 않겠습니다", "잘 작동하고 청소하기 쉬워요"],
};
const many = (texts: string[]): string[] => Array(100).fill(texts).flat();

test.each(Object.entries(samples))("short texts in %s are recognised", (language, texts) => {
  expect(guessLanguage(many(texts))).toEqual({ language, englishShare: Number(language === "en") });
});

test("one sentence, repeated, is recognised", () => {
  expect(
    guessLanguage(many(["a encomenda chegou atrasada e não veio completa"])).englishShare,
  ).toBe(0);
});

test("a minority in another language shows in the share", () => {
  const guess = guessLanguage([...many(samples.en), ...many(samples.en), ...many(samples.pt)]);
  expect(guess.language).toBe("en");
  expect(guess.englishShare).toBeCloseTo(2 / 3, 1);
});

test.each(catalog.corpora)("$id reads as English", async ({ id }) => {
  expect(guessLanguage(await (await openCorpus(id)).texts()).englishShare).toBeGreaterThan(0.9);
});
