import type { Task } from "../worker/task.ts";
import { loadFiles } from "./download.ts";
import { encoderIdentity, modelOf, type ModelChoice } from "./models.ts";
import { coreNetwork, type Network } from "./network.ts";
import { runtimeNetwork } from "./onnx-runtime.ts";
import { createTokenizer, type Tokenize } from "./tokenizer.ts";

export interface Encoder extends Network {
  tokenize: Tokenize;
}

// Not in the memo, which would drop an encoder without freeing its wasm memory.
const loaded = new Map<string, Encoder>();

export function isLoaded(chosen: ModelChoice): boolean {
  return loaded.has(encoderIdentity(chosen));
}

/** Loads a model once. Callers who come meanwhile share the download and its progress. */
export async function loadEncoder(caller: Task, chosen: ModelChoice): Promise<Encoder> {
  const identity = encoderIdentity(chosen);
  for (;;) {
    const encoder = loaded.get(identity);
    if (encoder) return encoder;
    await caller.remember("encoder", [identity], async (task) => {
      const model = modelOf(chosen);
      const [tokenizer, weights] = await loadFiles(task, chosen);
      const create = chosen.precision === "int8" ? coreNetwork : runtimeNetwork;
      const network = await create(task, model, weights);
      loaded.set(identity, { ...network, tokenize: createTokenizer(tokenizer, model.maxTokens) });
    });
  }
}
