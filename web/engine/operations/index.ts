import * as matrices from "./matrices.ts";

/** What the worker can be asked. Each takes the task first and its options last. */
export const operations = {
  ready: (_task: unknown, _options: object): void => undefined,
  selectRows: matrices.selectRows,
};

export type Operations = typeof operations;
