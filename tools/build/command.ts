import { build } from "esbuild";

/** One file with no dependencies but the engine beside it. */
export async function buildCommand(): Promise<void> {
  await build({
    entryPoints: { topiclab: "tools/cli/main.ts" },
    outdir: "dist/cli",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "node20",
    external: ["topiclab"],
    // Bundled CommonJS packages ask for Node's modules by `require`.
    banner: { js: `const require = (await import("node:module")).createRequire(import.meta.url);` },
  });
}
