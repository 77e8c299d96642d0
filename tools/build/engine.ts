import { copyFile, mkdir } from "node:fs/promises";
import { build } from "esbuild";

/** Each file is self-contained, so that any bundler or none can serve the folder. */
export async function buildEngine(): Promise<void> {
  const outdir = "dist/engine";
  const runtime = "node_modules/onnxruntime-web/dist";
  await mkdir(outdir, { recursive: true });
  const shared = { bundle: true, format: "esm", target: "es2022", outdir } as const;
  await Promise.all([
    build({
      ...shared,
      entryPoints: {
        browser: "web/engine/browser.ts",
        "browser-worker": "web/engine/worker/browser.ts",
      },
    }),
    build({
      ...shared,
      platform: "node",
      entryPoints: { node: "web/engine/node.ts", "node-worker": "web/engine/worker/node.ts" },
    }),
    // Many hosts send .mjs with a type that browsers refuse to import.
    copyFile("build/wasm/core.mjs", `${outdir}/core.js`),
    copyFile("build/wasm/core.wasm", `${outdir}/core.wasm`),
    copyFile("build/wasm-threads/core-threads.mjs", `${outdir}/core-threads.js`),
    copyFile("build/wasm-threads/core-threads.wasm", `${outdir}/core-threads.wasm`),
    copyFile(`${runtime}/ort.wasm.min.mjs`, `${outdir}/onnx-runtime.js`),
    copyFile(`${runtime}/ort-wasm-simd-threaded.mjs`, `${outdir}/onnx-runtime-loader.js`),
    copyFile(`${runtime}/ort-wasm-simd-threaded.wasm`, `${outdir}/onnx-runtime.wasm`),
  ]);
}
