import type * as OnnxRuntime from "onnxruntime-web";
import { DownloadError } from "../errors.ts";
import type { Task } from "../worker/task.ts";
import type { Model } from "./models.ts";
import type { Network } from "./network.ts";

async function fetchRuntime({ workspace, signal }: Task): Promise<ArrayBuffer> {
  const response = await workspace.host.fetch(new URL(workspace.setup.files.onnxRuntimeWasm), {
    signal,
  });
  if (response.ok) return response.arrayBuffer();
  throw new DownloadError(
    `ONNX Runtime could not be loaded: the site answered ${response.status}.`,
  );
}

/** ONNX Runtime Web, for 32-bit weights. Its 15 MB are fetched here and nowhere else. */
export async function runtimeNetwork(
  task: Task,
  model: Model,
  weights: Uint8Array,
): Promise<Network> {
  const { files, threads } = task.workspace.setup;
  const runtime = await task.workspace.host.importOnnxRuntime(files.onnxRuntime);
  runtime.env.wasm.wasmPaths = { mjs: files.onnxRuntimeLoader };
  // Left to fetch this itself, the runtime would never try again after one failure.
  runtime.env.wasm.wasmBinary ??= await fetchRuntime(task);
  runtime.env.wasm.numThreads = threads;
  const session = await runtime.InferenceSession.create(weights, { executionProviders: ["wasm"] });
  const tensor = (values: number[]): OnnxRuntime.Tensor =>
    new runtime.Tensor("int64", BigInt64Array.from(values, BigInt), [1, values.length]);

  return {
    // One text a run needs no padding, and gives a vector that depends on that text alone.
    batchTokens: 1,
    encode: async ({ core }, [ids = []]) => {
      const output = await session.run({
        input_ids: tensor(ids),
        attention_mask: tensor(ids.map(() => 1)),
        token_type_ids: tensor(ids.map(() => 0)),
      });
      const data = output.last_hidden_state?.data as Float32Array;
      const tokens = { rows: ids.length, cols: model.dimensions, data };
      return core.poolTokens(tokens, Int32Array.of(ids.length), model.normalize);
    },
  };
}
