import { InputError } from "../errors.ts";
import { type Given, integer, settle } from "../options.ts";
import { checkSparse, checkWords, numberLabels } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";
import type { TermMatrix } from "./words.ts";

const scoreRules = { topN: integer(10, 1, 100) };

export type WordScoreOptions = Given<typeof scoreRules>;

/** Each topic's words, best first: strings, or the entries of `topWords` or of a model's `info`. */
export type TopicWordLists = readonly (readonly (string | { word: string })[])[];

export interface WordPair {
  documents: number;
  /** Documents that hold the first word, the second, and both. */
  first: number;
  second: number;
  both: number;
  /** The `both` that independent words would have. */
  expected: number;
  npmi: number;
}

export interface TopicCoherence {
  words: string[];
  /** The mean over `pairs`; null for a topic of fewer than two words. */
  coherence: number | null;
  pairs: { first: string; second: string; npmi: number }[];
}

export interface Coherence {
  /** The mean over the topics that have one; 0 if none has. */
  mean: number;
  topics: TopicCoherence[];
}

export interface Diversity {
  /** `distinct` / `total`. */
  share: number;
  distinct: number;
  total: number;
}

function firstWords(topics: TopicWordLists, options: WordScoreOptions): string[][] {
  const { topN } = settle(scoreRules, options);
  const lists: unknown = topics;
  if (!Array.isArray(lists) || !lists.every(Array.isArray)) {
    throw new InputError("The topics must be an array with one array of words for each topic.");
  }
  return topics.map((entries) =>
    checkWords(
      entries.slice(0, topN).map((entry) => (Object(entry) as { word?: string }).word ?? entry),
    ),
  );
}

function columnsOf(words: readonly string[], counts: TermMatrix): Int32Array {
  const { vocabulary, matrix } = Object(counts) as TermMatrix;
  checkSparse(matrix);
  const columns = new Map(checkWords(vocabulary).map((word, column) => [word, column]));
  return Int32Array.from(words, (word) => {
    const column = columns.get(word);
    if (column !== undefined) return column;
    throw new InputError(`${JSON.stringify(word)} is not among the words that were counted.`);
  });
}

export function npmi(
  task: Task,
  first: string,
  second: string,
  counts: TermMatrix,
  options: object,
): WordPair {
  settle({}, options);
  const [left = 0, right = 0] = columnsOf([first, second], counts);
  return task.core.wordPair(counts.matrix, left, right);
}

export function coherence(
  task: Task,
  topics: TopicWordLists,
  counts: TermMatrix,
  options: WordScoreOptions,
): Coherence {
  const lists = firstWords(topics, options);
  const words = columnsOf(lists.flat(), counts);
  let end = 0;
  const offsets = Int32Array.from([0, ...lists.map((list) => (end += list.length))]);
  const { mean, perTopic, pairs } = task.core.coherence(counts.matrix, { offsets, words });
  let pair = 0;
  return {
    mean,
    topics: lists.map((list, topic) => ({
      words: list,
      coherence: list.length < 2 ? null : (perTopic[topic] ?? null),
      pairs: list.flatMap((first, rank) =>
        list.slice(rank + 1).map((second) => ({ first, second, npmi: pairs[pair++] ?? 0 })),
      ),
    })),
  };
}

export function diversity(
  task: Task,
  topics: TopicWordLists,
  options: WordScoreOptions,
): Diversity {
  return task.core.diversity(numberLabels(firstWords(topics, options).flat()));
}
