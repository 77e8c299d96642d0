import { createSHA256 } from "hash-wasm";
import { DownloadError } from "../errors.ts";
import type { Task } from "../worker/task.ts";
import { addressOf, filesOf, modelOf, type ModelChoice, type ModelFile } from "./models.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/** Counts the bytes of one file that have arrived. */
type OnBytes = (bytes: number) => Promise<void>;

function explainStatus(status: number): string {
  if (status === 429) return "the server has had too many requests (429). Wait a few minutes.";
  if (status === 404) return "the file is not there (404).";
  return `the server answered ${status}.`;
}

/** Throws unless the response is exactly the file that the manifest describes. */
async function readChecked(response: Response, file: ModelFile, onBytes: OnBytes): Promise<Bytes> {
  if (!response.ok || !response.body) throw new DownloadError(explainStatus(response.status));
  const wrongContent = new DownloadError("its content does not match its checksum.");
  const hasher = await createSHA256();
  const bytes = new Uint8Array(file.bytes);
  const reader = response.body.getReader();
  let size = 0;
  try {
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      if (size + read.value.length > file.bytes) throw wrongContent;
      bytes.set(read.value, size);
      hasher.update(read.value);
      size += read.value.length;
      await onBytes(size);
    }
  } finally {
    reader.cancel().catch(() => undefined);
  }
  if (size < file.bytes) throw new DownloadError(`it ended after ${size} of ${file.bytes} bytes.`);
  if (hasher.digest() !== file.sha256) throw wrongContent;
  return bytes;
}

async function download(task: Task, url: URL, file: ModelFile, onBytes: OnBytes): Promise<Bytes> {
  const request: RequestInit = {
    signal: task.signal,
    referrerPolicy: "no-referrer",
    // The HTTP cache would hold a second copy, and would answer a retry with the same bad bytes.
    cache: "no-store",
  };
  try {
    return await readChecked(await task.workspace.host.fetch(url, request), file, onBytes);
  } catch (error) {
    task.signal.throwIfAborted();
    const cause =
      error instanceof DownloadError
        ? error.message
        : `it was unreachable, or the connection was cut (${(error as Error).message}).`;
    const where = `${url.protocol}//${url.host}${url.pathname}`;
    throw new DownloadError(`The model could not be loaded from ${where}: ${cause}`);
  }
}

/** Storage may be denied, full or damaged. None of that stops the work. */
async function obtain(task: Task, url: URL, file: ModelFile, onBytes: OnBytes): Promise<Bytes> {
  const { store } = task.workspace.host;
  const stored = await store
    .read(file.sha256)
    .then((response) => response && readChecked(response, file, onBytes))
    .catch(() => undefined);
  task.signal.throwIfAborted();
  if (stored) return stored;
  const bytes = await download(task, url, file, onBytes);
  if (url.protocol !== "file:") await store.write(file.sha256, bytes).catch(() => undefined);
  return bytes;
}

/** A model's files from the cache or else from their source, with progress in bytes. */
export async function loadFiles(
  task: Task,
  chosen: ModelChoice,
): Promise<[tokenizer: Bytes, weights: Bytes]> {
  const [tokenizer, weights] = filesOf(chosen);
  const total = tokenizer.bytes + weights.bytes;
  const load = (file: ModelFile, before: number): Promise<Bytes> => {
    const url = addressOf(modelOf(chosen), file, task.workspace.setup.modelSource);
    return obtain(task, url, file, (size) =>
      task.checkpoint({ stage: "download", done: before + size, total }),
    );
  };
  task.report({ stage: "download", done: 0, total });
  const files: [Bytes, Bytes] = [await load(tokenizer, 0), await load(weights, tokenizer.bytes)];
  task.report({ stage: "download", done: total, total });
  return files;
}

/** The bytes of a model that the cache lacks. */
export async function missingBytes(task: Task, chosen: ModelChoice): Promise<number> {
  let missing = 0;
  for (const file of filesOf(chosen)) {
    const stored = await task.workspace.host.store.has(file.sha256).catch(() => false);
    if (!stored) missing += file.bytes;
  }
  return missing;
}
