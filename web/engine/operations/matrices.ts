import { InputError } from "../errors.ts";
import { integer, settle } from "../options.ts";
import type { Matrix } from "../types.ts";
import { checkMatrix } from "../worker/inputs.ts";
import type { Task } from "../worker/task.ts";

export function selectRows(
  task: Task,
  matrix: Matrix,
  rows: ArrayLike<number>,
  options: object,
): Matrix {
  settle({}, options);
  return task.core.selectRows(checkMatrix(matrix), Int32Array.from(rows));
}

export function packMatrix(task: Task, matrix: Matrix, options: object): Uint8Array {
  settle({}, options);
  return task.core.packMatrix(checkMatrix(matrix));
}

export function unpackMatrix(task: Task, bytes: Uint8Array, options: { cols: number }): Matrix {
  const { cols } = settle({ cols: integer(0, 1) }, options);
  if (cols === 0) throw new InputError("Give the number of columns as the option cols.");
  if (!(bytes instanceof Uint8Array)) throw new InputError("The bytes must be a Uint8Array.");
  return task.core.unpackMatrix(bytes, cols);
}
