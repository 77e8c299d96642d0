import * as transformers from "@huggingface/transformers";
import * as runtime from "onnxruntime-web/wasm";
import { createTokenizer } from "../../../web/engine/encoder/tokenizer.ts";
import type { Contestant, Run } from "./contestant.ts";

const repository = "Xenova/all-MiniLM-L6-v2";
const [width, maxTokens] = [384, 256];

async function modelFile(name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch(`models/${repository}/${name}`)).arrayBuffer());
}

/** Batches of like length waste the least on padding. */
async function inBatches(
  texts: string[],
  size: number,
  encode: (batch: string[]) => Promise<Float32Array>,
): Promise<Run> {
  await encode(texts.slice(0, 4));
  return async () => {
    const values = new Float32Array(texts.length * width);
    const order = [...texts.keys()].sort(
      (left, right) => texts[left]!.length - texts[right]!.length,
    );
    for (let first = 0; first < order.length; first += size) {
      const rows = order.slice(first, first + size);
      const vectors = await encode(rows.map((row) => texts[row]!));
      rows.forEach((row, index) =>
        values.set(vectors.subarray(index * width, (index + 1) * width), row * width),
      );
    }
    return { values };
  };
}

// Both run the 8-bit file on ONNX Runtime's plain wasm build, which is faster than its WebGPU one.
export const encoderPeers: Record<string, Contestant<string[]>> = {
  "onnxruntime-web": async (texts, { threads, batch }) => {
    Object.assign(runtime.env.wasm, { numThreads: threads, wasmPaths: "/runtime/" });
    const session = await runtime.InferenceSession.create(
      await modelFile("onnx/model_quantized.onnx"),
    );
    const tokenize = createTokenizer(await modelFile("tokenizer.json"), maxTokens);
    return inBatches(texts, batch, async (part) => {
      const ids = part.map((text) => tokenize(text).ids);
      const longest = Math.max(...ids.map((list) => list.length));
      const padded = ids.flatMap((list) => [
        ...list,
        ...Array<number>(longest - list.length).fill(0),
      ]);
      const input = (value: (id: number) => bigint) =>
        new runtime.Tensor("int64", padded.map(value), [part.length, longest]);
      const output = await session.run({
        input_ids: input(BigInt),
        attention_mask: input((id) => BigInt(id > 0)),
        token_type_ids: input(() => 0n),
      });
      const tokens = output.last_hidden_state!.data as Float32Array;
      const sums = new Float32Array(part.length * width);
      padded.forEach((id, token) => {
        const start = Math.floor(token / longest) * width;
        for (let col = 0; id > 0 && col < width; col++)
          sums[start + col]! += tokens[token * width + col]!;
      });
      return sums;
    });
  },

  "@huggingface/transformers": async (texts, { threads, batch }) => {
    const { AutoModel, BertTokenizer, env, mean_pooling } = transformers;
    Object.assign(env, {
      allowLocalModels: true,
      allowRemoteModels: false,
      localModelPath: "/models/",
    });
    const stem = `${location.origin}/transformers-runtime/ort-wasm-simd-threaded`;
    Object.assign(env.backends.onnx.wasm!, {
      numThreads: threads,
      wasmPaths: { mjs: `${stem}.mjs`, wasm: `${stem}.wasm` },
    });
    const config = new transformers.PretrainedConfig({ model_type: "bert" });
    const model = await AutoModel.from_pretrained(repository, {
      config,
      dtype: "q8",
      device: "wasm",
    });
    const description: unknown = JSON.parse(
      new TextDecoder().decode(await modelFile("tokenizer.json")),
    );
    const tokenizer = new BertTokenizer(description, {
      pad_token: "[PAD]",
      model_max_length: maxTokens,
    });
    return inBatches(texts, batch, async (part) => {
      const inputs = tokenizer(part, { padding: true, truncation: true });
      return mean_pooling((await model(inputs)).last_hidden_state, inputs.attention_mask)
        .data as Float32Array;
    });
  },
};
