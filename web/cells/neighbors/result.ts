import type { NeighborAgreement, Neighbors, TermMatrix } from "topiclab";

export interface Space extends NeighborAgreement {
  name: "tfidf" | "embedding" | "umap";
  dimensions: number;
  neighbors: Neighbors;
}

export interface Result {
  texts: string[];
  weights: TermMatrix;
  spaces: Space[];
}

/** A short document on which embeddings beat word counts, and whose subject is clear. */
export function tellingDocument({ texts, spaces: [counts, embedding] }: Result): number {
  const scores = texts.map((text, row) => {
    const gain = (embedding?.perRow[row] ?? 0) - (counts?.perRow[row] ?? 0);
    const farthest = embedding?.neighbors.distances[(row + 1) * embedding.neighbors.k - 1] ?? 0;
    return gain - 2 * farthest - (text.length > 300 ? 10 : 0);
  });
  return scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
}

/** The counted words that two documents both hold, the weightiest in the first one first. */
export function sharedWords(
  { matrix, vocabulary }: TermMatrix,
  row: number,
  other: number,
): string[] {
  const { offsets, columns, values } = matrix;
  const theirs = columns.subarray(offsets[other], offsets[other + 1]);
  const start = offsets[row] ?? 0;
  return Array.from(columns.subarray(start, offsets[row + 1]), (column, place) => ({
    column,
    weight: values[start + place] ?? 0,
  }))
    .filter(({ column }) => theirs.includes(column))
    .sort((a, b) => b.weight - a.weight)
    .map(({ column }) => vocabulary[column] ?? "");
}
