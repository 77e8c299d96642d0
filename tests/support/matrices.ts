import type { Matrix, SparseMatrix } from "topiclab";
import { expect } from "vitest";

export function dense(rows: number, values: ArrayLike<number>): Matrix {
  return { rows, cols: values.length / rows, data: Float32Array.from(values) };
}

export function rowsOf({ rows, cols, data }: Matrix): number[][] {
  return Array.from({ length: rows }, (_, row) => [...data.subarray(row * cols, (row + 1) * cols)]);
}

export function sparse(rows: number, values: ArrayLike<number>): SparseMatrix {
  const matrix = dense(rows, values);
  const columns = rowsOf(matrix).map((row) => [...row.keys()].filter((col) => row[col] !== 0));
  let end = 0;
  return {
    rows,
    cols: matrix.cols,
    offsets: Int32Array.from([0, ...columns.map((row) => (end += row.length))]),
    columns: Int32Array.from(columns.flat()),
    values: matrix.data.filter((value) => value !== 0),
  };
}

/** Fails if any value is further from its counterpart than `share` of the largest expected one. */
export function expectClose(
  actual: Matrix | ArrayLike<number>,
  expected: readonly number[],
  share: number,
): void {
  const values = Array.from("data" in actual ? actual.data : actual);
  expect(values).toHaveLength(expected.length);
  const error = Math.max(...values.map((value, at) => Math.abs(value - (expected[at] ?? NaN))));
  expect(error / Math.max(...expected.map(Math.abs))).toBeLessThanOrEqual(share);
}
