import { InputError } from "../errors.ts";
import type { Labels, Matrix, SparseMatrix } from "../types.ts";

// JavaScript callers get no help from the types. These check shapes; the core checks values.

export function checkMatrix(matrix: Matrix): Matrix {
  const { rows, cols, data } = Object(matrix) as Partial<Matrix>;
  if (Number.isInteger(rows) && Number.isInteger(cols) && data instanceof Float32Array) {
    return matrix;
  }
  throw new InputError("A matrix is { rows, cols, data }, with its data in a Float32Array.");
}

export function checkSparse(matrix: SparseMatrix): SparseMatrix {
  const { offsets, columns, values } = Object(matrix) as Partial<SparseMatrix>;
  const indexed = offsets instanceof Int32Array && columns instanceof Int32Array;
  if (indexed && values instanceof Float32Array) return matrix;
  throw new InputError("A sparse matrix is { rows, cols, offsets, columns, values }.");
}

export function checkTexts(texts: readonly string[]): readonly string[] {
  if (!Array.isArray(texts)) throw new InputError("The texts must be an array of strings.");
  const row = texts.findIndex((text) => typeof text !== "string");
  if (row >= 0) throw new InputError(`Text ${row} is not a string.`);
  return texts as readonly string[];
}

export function checkWords(words: unknown): string[] {
  if (Array.isArray(words) && words.every((word) => typeof word === "string")) return words;
  throw new InputError("A vocabulary or a list of words must be an array of strings.");
}

/** Numbers stay as they are; names are numbered in sorted order. */
export function numberLabels(labels: Labels): Int32Array {
  if (labels instanceof Int32Array) return labels;
  const values: readonly unknown[] = Array.isArray(labels) ? labels : [undefined];
  if (values.every(Number.isInteger)) return Int32Array.from(values as number[]);
  if (!values.every((label) => typeof label === "string")) {
    throw new InputError("Labels must be an array of whole numbers, or an array of strings.");
  }
  const numbers = new Map([...new Set(values)].sort().map((name, index) => [name, index]));
  return Int32Array.from(values, (name) => numbers.get(name) ?? -1);
}
