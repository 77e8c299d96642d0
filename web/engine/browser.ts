import type { Platform } from "./connection.ts";
import { Engine } from "./engine.ts";
import type { Reply } from "./protocol.ts";
import type { EngineOptions } from "./types.ts";

export * from "./public.ts";

const spawn: Platform["spawn"] = (onReply, onDeath) => {
  const worker = new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
  worker.onmessage = (event: MessageEvent<Reply>) => {
    onReply(event.data);
  };
  worker.onerror = (event) => {
    onDeath(event.message || "its worker could not be loaded.");
  };
  return { post: worker.postMessage.bind(worker), terminate: worker.terminate.bind(worker) };
};

/** iOS can refuse to reserve the threaded build's 2 GB even on an isolated page. */
function hasSharedMemory(): boolean {
  if (!crossOriginIsolated) return false;
  try {
    new WebAssembly.Memory({ initial: 1, maximum: 32_768, shared: true });
    return true;
  } catch {
    return false;
  }
}

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const cores = navigator.hardwareConcurrency;
  const resolve = (address: string): string => new URL(address, location.href).href;
  const platform = { spawn, resolve, cores, sharedMemory: hasSharedMemory() };
  return Promise.resolve().then(() => Engine.start(platform, options));
}
