import { mkdir, writeFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import type { Platform } from "./connection.ts";
import type { ModelOptions } from "./encoder/models.ts";
import { Engine } from "./engine.ts";
import type { CallOptions, EngineOptions } from "./types.ts";

export * from "./public.ts";

const spawn: Platform["spawn"] = (onReply, onDeath) => {
  // The caller's flags, such as --input-type, may not apply to a worker's file.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", onReply);
  worker.on("error", (error) => {
    onDeath(error.message);
  });
  return {
    post: worker.postMessage.bind(worker),
    terminate: () => void worker.terminate(),
    setBusy: (busy) => {
      if (busy) worker.ref();
      else worker.unref();
    },
  };
};

function resolve(address: string): string {
  return /^(https?|file):/i.test(address) ? address : pathToFileURL(address).href;
}

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return Promise.resolve().then(() =>
    Engine.start({ spawn, resolve, cores: availableParallelism(), sharedMemory: true }, options),
  );
}

/** Writes a model's files into a folder, which can then be served or named as `modelSource`. */
export async function saveModel(
  engine: Engine,
  folder: string,
  options?: ModelOptions & CallOptions,
): Promise<void> {
  for (const [path, bytes] of await engine.modelFiles(options)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), bytes);
  }
}
