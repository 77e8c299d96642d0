import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { parentPort } from "node:worker_threads";
import type { Host } from "./host.ts";
import { fileResponse, nodeStore } from "./node-store.ts";
import { serve } from "./serve.ts";

const host: Host = {
  nextTurn: setImmediate,
  workerAddress: fileURLToPath,
  fetch: (url, request) => (url.protocol === "file:" ? fileResponse(url) : fetch(url, request)),
  store: nodeStore,
  importOnnxRuntime: () => import("onnxruntime-web"),
  enableRelaxedSimd: () => {
    setFlagsFromString("--experimental-wasm-relaxed-simd");
    // Its baseline compiler gets the relaxed dot product wrong, which would spoil the first texts.
    setFlagsFromString("--no-liftoff");
  },
};

parentPort?.on(
  "message",
  serve(host, (reply) => parentPort?.postMessage(reply)),
);
