import { InputError } from "../errors.ts";
import { numbers, settle } from "../options.ts";
import type { Matrix, SparseMatrix } from "../types.ts";
import { checkMatrix, checkSparse } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

export interface Summary {
  count: number;
  min: number;
  median: number;
  mean: number;
  max: number;
}

export function summarize(task: Task, values: ArrayLike<number>, options: object): Summary {
  settle({}, options);
  if (!numbers.accepts(values)) throw new InputError(`The values must be ${numbers.expected}.`);
  return task.core.summarize(Float64Array.from(values));
}

export function cosineSimilarity(
  task: Task,
  left: Matrix | SparseMatrix,
  right: Matrix | SparseMatrix,
  options: object,
): Matrix {
  settle({}, options);
  return "offsets" in Object(left)
    ? task.core.sparseCosines(checkSparse(left as SparseMatrix), checkSparse(right as SparseMatrix))
    : task.core.denseCosines(checkMatrix(left as Matrix), checkMatrix(right as Matrix));
}
