import { loadFiles, missingBytes } from "../encoder/download.ts";
import { isLoaded, loadEncoder } from "../encoder/encoder.ts";
import {
  encoderIdentity,
  filesOf,
  mirrorPath,
  modelOf,
  modelRules,
  type ModelChoice,
  type ModelOptions,
} from "../encoder/models.ts";
import type { Tokens } from "../encoder/tokenizer.ts";
import { flag, settle, type Given } from "../options.ts";
import type { Matrix } from "../types.ts";
import { checkTexts } from "../worker/inputs.ts";
import { Task } from "../worker/task.ts";

export const embedRules = { ...modelRules, fresh: flag(false) };
export type EmbedOptions = Given<typeof embedRules>;

export interface Embeddings extends Matrix {
  /** How many texts were longer than the model reads. */
  truncated: number;
  /** The identity of the encoder that made the vectors. */
  encoder: string;
}

export interface EncoderInfo {
  encoder: string;
  credit: string;
  dimensions: number;
  maxTokens: number;
  /** The size of the model's files. */
  bytes: number;
  /** How much of that `embed` would have to fetch now. */
  downloadBytes: number;
  cached: boolean;
}

async function encodeAll(
  task: Task,
  texts: readonly string[],
  chosen: ModelChoice,
): Promise<Embeddings> {
  const cols = modelOf(chosen).dimensions;
  const data = new Float32Array(texts.length * cols);
  const result = { rows: texts.length, cols, data, truncated: 0, encoder: encoderIdentity(chosen) };
  if (texts.length === 0) return result;

  const encoder = await loadEncoder(task, chosen);
  const progress = { stage: "embed", done: 0, total: texts.length };
  // A batch's own progress counts layers, which mean nothing to the caller.
  const report = (): void => task.report({ ...progress });
  const inner = new Task(task.workspace, { signal: task.signal, report });
  const copies = new Map<string, number[]>();
  texts.forEach((text, row) => copies.get(text)?.push(row) ?? copies.set(text, [row]));

  let batch: { ids: number[]; rows: number[] }[] = [];
  let batchTokens = 0;
  let left = copies.size;
  report();
  for (const [text, rows] of copies) {
    const { ids, truncated } = encoder.tokenize(text);
    if (truncated) result.truncated += rows.length;
    batch.push({ ids, rows });
    batchTokens += ids.length;
    if (--left > 0 && batchTokens < encoder.batchTokens) continue;

    const vectors = await encoder.encode(
      inner,
      batch.map((entry) => entry.ids),
    );
    batch.forEach((entry, index) => {
      const vector = vectors.data.subarray(index * cols, (index + 1) * cols);
      for (const row of entry.rows) data.set(vector, row * cols);
      progress.done += entry.rows.length;
    });
    batch = [];
    batchTokens = 0;
    await inner.checkpoint(progress);
  }
  report();
  return result;
}

export function embed(
  task: Task,
  texts: readonly string[],
  options: EmbedOptions,
): Promise<Embeddings> {
  const { fresh, ...chosen } = settle(embedRules, options);
  checkTexts(texts);
  if (fresh) return encodeAll(task, texts, chosen);
  return task.remember("embed", [texts, chosen], (shared) => encodeAll(shared, texts, chosen));
}

export async function tokenIds(
  task: Task,
  texts: readonly string[],
  options: ModelOptions,
): Promise<Tokens[]> {
  checkTexts(texts);
  const encoder = await loadEncoder(task, settle(modelRules, options));
  const tokens: Tokens[] = [];
  for (const text of texts) {
    await task.checkpoint({ stage: "tokenize", done: tokens.length, total: texts.length });
    tokens.push(encoder.tokenize(text));
  }
  return tokens;
}

export async function encoderInfo(task: Task, options: ModelOptions): Promise<EncoderInfo> {
  const chosen = settle(modelRules, options);
  const { credit, dimensions, maxTokens } = modelOf(chosen);
  const [tokenizer, weights] = filesOf(chosen);
  const downloadBytes = isLoaded(chosen) ? 0 : await missingBytes(task, chosen);
  return {
    encoder: encoderIdentity(chosen),
    credit,
    dimensions,
    maxTokens,
    bytes: tokenizer.bytes + weights.bytes,
    downloadBytes,
    cached: downloadBytes === 0,
  };
}

export async function modelFiles(
  task: Task,
  options: ModelOptions,
): Promise<Map<string, Uint8Array>> {
  const chosen = settle(modelRules, options);
  const model = modelOf(chosen);
  const [tokenizerFile, weightsFile] = filesOf(chosen);
  const [tokenizer, weights] = await loadFiles(task, chosen);
  return new Map([
    [mirrorPath(model, tokenizerFile), tokenizer],
    [mirrorPath(model, weightsFile), weights],
  ]);
}
