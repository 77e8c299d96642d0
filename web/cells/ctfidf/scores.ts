/** Every score of the groups, with the quantities that it is made of. */
import type { SparseMatrix } from "topiclab";
import type { RunContext } from "../shell/index.ts";
import { sentencesOf, type Settings } from "./params.ts";

export interface Entry {
  /** `group:word` */
  key: string;
  group: number;
  word: string;
  count: number;
  total: number;
  /** The word's count in each of the groups. */
  spread: number[];
  frequency: number;
  idf: number;
  score: number;
  /** scikit-learn's TF-IDF, with each group as one document. `length` is its row's, unscaled. */
  plain: { groupsWithWord: number; idf: number; length: number; score: number };
}

export interface Group {
  id: number;
  total: number;
  /** Best first. */
  entries: Entry[];
}

export interface Scores {
  /** Without the groups that have no sentence. */
  groups: Group[];
  meanTotal: number;
}

function columnsOf({ offsets, columns }: SparseMatrix, row: number): number[] {
  return [...columns.subarray(offsets[row], offsets[row + 1])];
}

function valueAt(matrix: SparseMatrix, row: number, column: number): number {
  const place = columnsOf(matrix, row).indexOf(column);
  return place < 0 ? 0 : (matrix.values[(matrix.offsets[row] ?? 0) + place] ?? 0);
}

export function stopWordsOf({ stopWords }: Settings): "english" | null {
  return stopWords ? "english" : null;
}

export async function score(
  settings: Settings,
  { engine, call }: RunContext<Scores>,
): Promise<Scores> {
  const texts = sentencesOf(settings).map((sentences) => sentences.join(" "));
  const words = { stopWords: stopWordsOf(settings), ...call };
  const tokens = await engine.tokenize(texts, words);
  if (tokens.flat().every(({ isStopWord }) => isStopWord)) return { groups: [], meanTotal: NaN };

  const { bm25: bm25Weighting, reduceFrequentWords } = settings;
  const variant = { bm25Weighting, reduceFrequentWords };
  const found = await engine.ctfidf(texts, [...texts.keys()], { ...words, ...variant });
  const documents = found.ids.map((id) => texts[id] ?? "");
  const plain = await engine.tfidf(documents, words);
  const unscaled = await engine.tfidf(documents, { ...words, norm: "none" });

  const groups = found.ids.map((id, row) => {
    const total = found.totals[row] ?? 0;
    const entries = columnsOf(found.counts, row).map((column): Entry => {
      const word = found.vocabulary[column] ?? "";
      const spread = found.ids.map((_, other) => valueAt(found.counts, other, column));
      const plainScore = valueAt(plain.matrix, row, column);
      return {
        key: `${id}:${word}`,
        group: id,
        word,
        count: spread[row] ?? 0,
        total,
        spread,
        frequency: found.frequencies[column] ?? 0,
        idf: found.idf[column] ?? 0,
        score: valueAt(found.scores, row, column),
        plain: {
          groupsWithWord: spread.filter(Boolean).length,
          idf: plain.idf[column] ?? 0,
          length: valueAt(unscaled.matrix, row, column) / plainScore,
          score: plainScore,
        },
      };
    });
    return { id, total, entries: entries.sort((a, b) => b.score - a.score) };
  });
  return { groups, meanTotal: found.meanTotal };
}

export function entriesOf({ groups }: Scores): Entry[] {
  return groups.flatMap(({ entries }) => entries);
}

/** The chosen score. A word that has left its group is followed to another, if it is in one. */
export function picked(scores: Scores, { pick }: Settings): Entry | undefined {
  const entries = entriesOf(scores);
  const word = pick.slice(pick.indexOf(":") + 1);
  return (
    entries.find(({ key }) => key === pick) ??
    entries.find((entry) => entry.word === word) ??
    entries[0]
  );
}
