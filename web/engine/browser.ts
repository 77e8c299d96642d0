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

export function createEngine(options: EngineOptions = {}): Promise<Engine> {
  const cores = navigator.hardwareConcurrency;
  const resolve = (address: string): string => new URL(address, location.href).href;
  return Engine.start({ spawn, resolve, cores, sharedMemory: crossOriginIsolated }, options);
}
