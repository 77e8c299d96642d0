import { settle } from "../options.ts";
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
