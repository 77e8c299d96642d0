import { InputError } from "../errors.ts";
import {
  choice,
  flag,
  type Given,
  integer,
  part,
  real,
  type Rule,
  type Settings,
  settle,
  withDefault,
} from "../options.ts";
import { anyWord } from "../text/patterns.ts";
import { fold, splitTexts, wordSplitter } from "../text/split.ts";
import { listStopWords, stopWordsRule } from "../text/stop-words.ts";
import type { SparseMatrix } from "../types.ts";
import { checkTexts } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

const longestNgram = 3;

const ngramRange: Rule<readonly [number, number]> = {
  fallback: [1, 1],
  expected: `two whole numbers from 1 to ${longestNgram}, such as [1, 2]`,
  accepts: (value) =>
    Array.isArray(value) && value.length === 2 && value.every(integer(1, 1, longestNgram).accepts),
};

const tokenPattern: Rule<string> = {
  fallback: anyWord,
  expected: "the source of a regular expression, as a string",
  accepts: (value) => typeof value === "string",
};

const splitRules = { tokenPattern, lowercase: flag(true), stripAccents: flag(false) };
const tokenRules = { ...splitRules, stopWords: stopWordsRule };

export const countRules = {
  ...tokenRules,
  ngramRange,
  minDf: real(1, 0),
  maxDf: real(1, 0),
  maxFeatures: withDefault(integer(1, 1), undefined),
  binary: flag(false),
};

const weightRules = {
  norm: choice("l2", "l1", "none"),
  useIdf: flag(true),
  smoothIdf: flag(true),
  sublinearTf: flag(false),
};

export type TokenizeOptions = Given<typeof tokenRules>;
export type CountOptions = Given<typeof countRules>;
export type TfidfOptions = CountOptions & Given<typeof weightRules>;

export interface Token {
  word: string;
  isStopWord: boolean;
}

export interface TermMatrix {
  /** The columns' terms, in code-point order. */
  vocabulary: string[];
  /** One row for each text. */
  matrix: SparseMatrix;
}

/** Counts as the core holds them. Only the terms that are shown need to become strings. */
export interface Counted {
  words: string[];
  tokens: { offsets: Int32Array; words: Int32Array; isStopWord: Uint8Array };
  terms: Int32Array;
  matrix: SparseMatrix;
}

function stopWordSet(settings: Settings<typeof tokenRules>): Set<string> {
  return new Set(listStopWords(settings.stopWords).map((word) => fold(word.trim(), settings)));
}

export function termAt({ words, terms }: Counted, column: number): string {
  const numbers = terms.subarray(column * longestNgram, (column + 1) * longestNgram);
  return Array.from(
    numbers.filter((number) => number >= 0),
    (number) => words[number],
  ).join(" ");
}

export function vocabularyOf(counted: Counted): string[] {
  return Array.from({ length: counted.matrix.cols }, (_, column) => termAt(counted, column));
}

export function countTerms(
  task: Task,
  texts: readonly string[],
  settings: Settings<typeof countRules>,
): Promise<Counted> {
  return task.remember("count", [texts, settings], async (task) => {
    const splitting = part(splitRules, settings);
    const { vocabulary, offsets, words } = await task.remember(
      "split",
      [texts, splitting],
      (task) =>
        splitTexts(texts, splitting, (done) =>
          task.checkpoint({ stage: "count", done, total: texts.length }),
        ),
    );
    const stopWords = stopWordSet(settings);
    const isStopWord = Uint8Array.from(vocabulary, (word) => Number(stopWords.has(word)));
    const tokens = { offsets, words, isStopWord };
    const [minN, maxN] = settings.ngramRange;
    const maxFeatures = settings.maxFeatures ?? 0;
    return {
      words: vocabulary,
      tokens,
      ...task.core.countTerms(tokens, { ...settings, minN, maxN, maxFeatures }),
    };
  });
}

export function tokenize(
  _task: Task,
  texts: readonly string[],
  options: TokenizeOptions,
): Token[][] {
  const settings = settle(tokenRules, options);
  const split = wordSplitter(settings);
  const stopWords = stopWordSet(settings);
  return checkTexts(texts).map((text) =>
    split(text).map((word) => ({ word, isStopWord: stopWords.has(word) })),
  );
}

export async function count(
  task: Task,
  texts: readonly string[],
  options: CountOptions,
): Promise<TermMatrix> {
  const settings = settle(countRules, options);
  if (checkTexts(texts).length === 0) throw new InputError("Counting needs at least 1 text.");
  const counted = await countTerms(task, texts, settings);
  if (counted.matrix.cols === 0) {
    throw new InputError(
      counted.tokens.isStopWord.includes(0)
        ? "No term is left to count. Lower minDf, raise maxDf or shorten the n-grams."
        : "No word is left to count: the texts hold only stop words, or nothing that makes a word.",
    );
  }
  return { vocabulary: vocabularyOf(counted), matrix: counted.matrix };
}

export async function tfidf(
  task: Task,
  texts: readonly string[],
  options: TfidfOptions,
): Promise<TermMatrix & { idf: Float32Array }> {
  const settings = settle({ ...countRules, ...weightRules }, options);
  const { vocabulary, matrix } = await count(task, texts, part(countRules, settings));
  return {
    vocabulary,
    ...task.core.tfidf(matrix, { ...settings, norm: task.core.RowNorm[settings.norm] }),
  };
}
