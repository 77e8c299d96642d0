import type { EngineFiles } from "./protocol.ts";

// Relative to the bundle. Bundlers find assets only by this literal form.
export const files: EngineFiles = {
  core: new URL("./core.js", import.meta.url).href,
  coreWasm: new URL("./core.wasm", import.meta.url).href,
  coreThreads: new URL("./core-threads.js", import.meta.url).href,
  coreThreadsWasm: new URL("./core-threads.wasm", import.meta.url).href,
  onnxRuntime: new URL("./onnx-runtime.js", import.meta.url).href,
  onnxRuntimeLoader: new URL("./onnx-runtime-loader.js", import.meta.url).href,
  onnxRuntimeWasm: new URL("./onnx-runtime.wasm", import.meta.url).href,
};
