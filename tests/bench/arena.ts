import { cp, readFile, writeFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { build } from "esbuild";
import { saveModel, type Engine } from "topiclab";
import { serveFolder } from "../../tools/cli/server.ts";
import { ensureChromium, findChromium } from "../../tools/setup/browser.ts";
import { cached } from "../../tools/setup/cache.ts";
import { shortHash } from "../../tools/setup/hash.ts";
import { run } from "../../tools/setup/programs.ts";
import type { Outcome, Turn } from "./protocol.ts";

export const folder = "build/bench";

/** Where turns are played. */
export interface Arena {
  browserVersion: string;
  inBrowser: (turn: Turn) => Promise<Outcome>;
  inPython: (turn: Turn) => Promise<Outcome>;
  close: () => Promise<void>;
}

/** The peers are half a gigabyte, so they live in the cache and nothing else waits for them. */
async function installPeers(): Promise<string> {
  const manifest = await readFile("tests/bench/peers/package.json");
  const prefix = await cached(`bench-peers-${shortHash(manifest)}`, async (path) => {
    await cp("tests/bench/peers/package.json", `${path}/package.json`);
    await run("npm", [
      "install",
      "--prefix",
      path,
      "--ignore-scripts",
      "--legacy-peer-deps",
      "--no-audit",
      "--no-fund",
    ]);
  });
  return `${prefix}/node_modules`;
}

async function buildPage(engine: Engine): Promise<void> {
  const peers = await installPeers();
  await build({
    entryPoints: ["tests/bench/page/main.ts"],
    outdir: folder,
    bundle: true,
    format: "esm",
    logLevel: "error",
    nodePaths: [peers],
    // The package's own entry point pulls in its whole viewer.
    alias: { "embedding-atlas-umap": `${peers}/embedding-atlas/dist/umap.js` },
    external: ["topiclab"],
  });
  const imports = JSON.stringify({ imports: { topiclab: "./engine/browser.js" } });
  await writeFile(
    `${folder}/index.html`,
    `<!doctype html><script type="importmap">${imports}</script>`,
  );
  await cp("dist/engine", `${folder}/engine`, { recursive: true });
  for (const [name, modules] of Object.entries({
    runtime: "node_modules",
    "transformers-runtime": peers,
  })) {
    for (const file of ["ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm"]) {
      await cp(`${modules}/onnxruntime-web/dist/${file}`, `${folder}/${name}/${file}`);
    }
  }
  await saveModel(engine, `${folder}/models`);
}

export async function openArena(engine: Engine, python: string): Promise<Arena> {
  await buildPage(engine);
  await ensureChromium();
  const server = await serveFolder(folder, { port: 0 });
  const browser = await chromium.launch({ executablePath: findChromium() });
  return {
    browserVersion: browser.version(),

    // The page is loaded anew for each turn, since ONNX Runtime fixes its threads when it starts.
    async inBrowser(turn) {
      const page = await browser.newPage();
      try {
        await page.goto(server.url);
        const script = `import("./main.js").then((main) => main.play(${JSON.stringify(turn)})).then(JSON.stringify)`;
        return JSON.parse(await page.evaluate<string>(script)) as Outcome;
      } finally {
        await page.close();
      }
    },

    async inPython(turn) {
      const limits = ["OMP", "OPENBLAS", "MKL", "NUMBA"].map((name) => [
        `${name}_NUM_THREADS`,
        turn.threads,
      ]);
      const env = { ...process.env, ...Object.fromEntries(limits) };
      const outcome = `${folder}/outcome.json`;
      await run(python, ["tests/bench/native.py", JSON.stringify(turn), outcome], {
        env,
        quiet: true,
      });
      return JSON.parse(await readFile(outcome, "utf8")) as Outcome;
    },

    async close() {
      await Promise.all([browser.close(), server.close()]);
    },
  };
}
