import type { Matrix } from "topiclab";

export function rowOf({ cols, data }: Matrix, row: number): Float32Array {
  return data.subarray(row * cols, (row + 1) * cols);
}

export function cosine(left: Float32Array, right: Float32Array): number {
  const dot = (first: Float32Array, second: Float32Array): number =>
    first.reduce((sum, value, index) => sum + value * second[index]!, 0);
  return dot(left, right) / Math.sqrt(dot(left, left) * dot(right, right));
}

/** The mean and the lowest cosine between the same rows of two matrices. */
export function rowCosines(left: Matrix, right: Matrix): { mean: number; lowest: number } {
  const cosines = Array.from({ length: left.rows }, (_, row) =>
    cosine(rowOf(left, row), rowOf(right, row)),
  );
  return {
    mean: cosines.reduce((sum, value) => sum + value) / left.rows,
    lowest: Math.min(...cosines),
  };
}

/** What the default encoder gives for the sentences of fixtures/encoder.json, on every machine. */
export const bitsOfSentences = {
  encoder: "all-MiniLM-L6-v2@751bff3/int8/v1",
  sha256: "5eec553845112ded753e5b0f8e5b3af2e645b621ef9cf298f02874111763d30d",
};
