import { InputError } from "../errors.ts";
import { flag, type Given, integer, part, type Settings, settle, withDefault } from "../options.ts";
import type { Labels, SparseMatrix } from "../types.ts";
import type { Core } from "../worker/core.ts";
import { checkTexts, numberLabels } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";
import { type Counted, countRules, countTerms, termAt, vocabularyOf } from "./words.ts";

const ctfidfRules = {
  ...countRules,
  stopWords: withDefault(countRules.stopWords, "english"),
  bm25Weighting: flag(false),
  reduceFrequentWords: flag(false),
};
export const topicWordRules = { ...ctfidfRules, topNWords: integer(10, 1, 1000) };

export type CtfidfOptions = Given<typeof ctfidfRules>;
export type TopicWordOptions = Given<typeof topicWordRules>;

export interface TopicInfo {
  /** -1 is the outliers. */
  id: number;
  count: number;
  /** The id and the first four words, such as "1_team_game_hockey_play". */
  name: string;
  /** Best first. Empty when the topic's texts hold nothing but stop words. */
  words: { word: string; score: number }[];
  /** The rows of up to three typical texts, the most typical first. */
  representatives: number[];
}

/** score = count / total × idf, where idf = ln(1 + meanTotal / frequency). */
export interface Ctfidf {
  /** The label of each row. */
  ids: number[];
  vocabulary: string[];
  counts: SparseMatrix;
  scores: SparseMatrix;
  totals: Float64Array;
  meanTotal: number;
  frequencies: Float64Array;
  idf: Float64Array;
}

/** The texts that are not blank, and the rows that they came from. */
export interface Documents {
  texts: readonly string[];
  rows: Int32Array;
}

/** In the core's tables row 0 is the outliers', even if there are none. `ids` names each row. */
export interface Weighed {
  counted: Counted;
  ids: number[];
  assignment: { topics: Int32Array; count: number };
  weights: ReturnType<Core["ctfidf"]>;
}

const visible = /[^\s\p{Cc}\p{Cf}]/u;
const nameLength = 4;
const representativeCount = 3;

export function nonBlank(texts: readonly string[]): Documents {
  const rows = Int32Array.from(checkTexts(texts).keys()).filter((row) =>
    visible.test(texts[row] ?? ""),
  );
  return {
    rows,
    texts: rows.length === texts.length ? texts : Array.from(rows, (row) => texts[row] ?? ""),
  };
}

/** `labels` has one entry for each of the documents. */
export async function weigh(
  task: Task,
  documents: Documents,
  labels: Int32Array,
  settings: Settings<typeof ctfidfRules>,
): Promise<Weighed> {
  const counted = await countTerms(task, documents.texts, part(countRules, settings));
  const ids = [-1, ...new Set(labels.filter((label) => label >= 0).sort())];
  const topicOf = new Map(ids.map((id, row) => [id, row - 1]));
  const assignment = {
    topics: labels.map((label) => topicOf.get(label) ?? -1),
    count: ids.length - 1,
  };
  return {
    counted,
    ids,
    assignment,
    weights: task.core.ctfidf(counted.matrix, assignment, settings),
  };
}

export async function describe(
  task: Task,
  documents: Documents,
  labels: Int32Array,
  settings: Settings<typeof topicWordRules>,
): Promise<TopicInfo[]> {
  const { counted, ids, assignment, weights } = await weigh(task, documents, labels, settings);
  const best = task.core.bestColumns(weights.scores, settings.topNWords);
  const typical = task.core.representativeDocuments(
    counted.matrix,
    assignment,
    weights,
    representativeCount,
  );
  const sizes = new Int32Array(ids.length);
  for (const topic of assignment.topics) sizes[topic + 1] = (sizes[topic + 1] ?? 0) + 1;

  const info = ids.map((id, row) => {
    const first = best.offsets[row] ?? 0;
    const words = Array.from(
      best.items.subarray(first, best.offsets[row + 1]),
      (column, place) => ({
        word: termAt(counted, column),
        score: best.scores[first + place] ?? 0,
      }),
    );
    const leading = words.slice(0, nameLength).map(({ word }) => word);
    const chosen = typical.items.subarray(typical.offsets[row], typical.offsets[row + 1]);
    return {
      id,
      count: sizes[row] ?? 0,
      name: `${id}_${leading.join("_") || "(no words)"}`,
      words,
      representatives: Array.from(chosen, (document) => documents.rows[document] ?? 0),
    };
  });
  return info.filter(({ count }) => count > 0);
}

/** Takes one label for each text, and drops those of the blank ones. */
export function labelsOf(documents: Documents, labels: Labels, texts: number): Int32Array {
  const numbers = numberLabels(labels);
  if (numbers.length !== texts)
    throw new InputError(`There are ${numbers.length} labels for ${texts} texts.`);
  return documents.rows.map((row) => numbers[row] ?? -1);
}

function labelled(texts: readonly string[], labels: Labels): [Documents, Int32Array] {
  const documents = nonBlank(texts);
  if (documents.rows.length === 0) throw new InputError("At least 1 text must not be blank.");
  return [documents, labelsOf(documents, labels, texts.length)];
}

export function describeTopics(
  task: Task,
  texts: readonly string[],
  labels: Labels,
  options: TopicWordOptions,
): Promise<TopicInfo[]> {
  return describe(task, ...labelled(texts, labels), settle(topicWordRules, options));
}

export async function ctfidf(
  task: Task,
  texts: readonly string[],
  labels: Labels,
  options: CtfidfOptions,
): Promise<Ctfidf> {
  const { counted, ids, assignment, weights } = await weigh(
    task,
    ...labelled(texts, labels),
    settle(ctfidfRules, options),
  );
  const first = assignment.topics.includes(-1) ? 0 : 1;
  const inUse = (matrix: SparseMatrix): SparseMatrix => ({
    ...matrix,
    rows: matrix.rows - first,
    offsets: matrix.offsets.slice(first),
  });
  return {
    ids: ids.slice(first),
    vocabulary: vocabularyOf(counted),
    counts: inUse(weights.counts),
    scores: inUse(weights.scores),
    totals: weights.totals.slice(first),
    meanTotal: weights.meanTotal,
    frequencies: weights.frequencies,
    idf: weights.idf,
  };
}

export function numberBySize(task: Task, labels: Labels, options: object): Int32Array {
  settle({}, options);
  return task.core.numberBySize(numberLabels(labels));
}
