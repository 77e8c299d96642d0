import type { Matrix } from "../types.ts";
import type { Task } from "../worker/task.ts";
import type { Model } from "./models.ts";

/** Turns token ids into sentence vectors. */
export interface Network {
  /** About how many tokens `encode` should be given at once. */
  batchTokens: number;
  encode: (task: Task, texts: number[][]) => Promise<Matrix>;
}

/** The C++ core's encoder, for 8-bit weights. It lasts as long as the worker. */
export function coreNetwork({ core, workspace }: Task, model: Model, weights: Uint8Array): Network {
  const { relaxedSimd, threads } = workspace.setup;
  if (relaxedSimd && !core.hasRelaxedSimd()) workspace.host.enableRelaxedSimd?.();
  const bert = new core.Bert(weights, relaxedSimd && core.hasRelaxedSimd());
  return {
    // One layer of such a batch takes some 20 ms, which sets how soon a cancel is noticed.
    batchTokens: 768 * threads,
    encode: (task, texts) => {
      const ids = Int32Array.from(texts.flat());
      const lengths = Int32Array.from(texts, (text) => text.length);
      return task.drive("embed", new core.EncoderJob(bert, { ids, lengths }, model));
    },
  };
}
