import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Platform } from "./connection.ts";
import { Engine } from "./engine.ts";
import type { EngineOptions } from "./types.ts";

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

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  return Engine.start({ spawn, cores: availableParallelism(), sharedMemory: true }, options);
}
