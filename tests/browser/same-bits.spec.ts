import { expect, test } from "@playwright/test";
import { createEngine, type EngineOptions, type Matrix } from "topiclab";
import { isolationHeaders, serveFolder } from "../../tools/cli/server.ts";
import { openCorpus } from "../support/corpus.ts";
import { hashEveryAlgorithm } from "../support/every-algorithm.ts";

let texts: string[];
let embeddings: Matrix;
let packed: string;
let expected: Record<string, string>;

async function inNode(options: EngineOptions) {
  const engine = await createEngine(options);
  const hashes = await hashEveryAlgorithm(engine, texts, embeddings);
  await engine.close();
  return hashes;
}

test.beforeAll(async () => {
  const corpus = await openCorpus();
  const engine = await createEngine({ threads: 1 });
  texts = await corpus.texts();
  embeddings = await corpus.embeddings(engine);
  packed = Buffer.from(await engine.packMatrix(embeddings)).toString("base64");
  await engine.close();
  expected = await inNode({ sharedMemory: false });
});

for (const threads of [1, 2, 5]) {
  test(`Node on ${threads} threads gives the bits of the build without threads`, async () => {
    expect(await inNode({ threads })).toEqual(expected);
  });
}

for (const [threads, isolated] of [
  [1, false],
  [1, true],
  [2, true],
  [5, true],
] as const) {
  test(`Chromium on ${threads} threads, ${isolated ? "" : "not "}isolated, gives Node's bits`, async ({
    page,
  }) => {
    const site = await serveFolder("dist/engine", {
      port: 0,
      headers: isolated ? isolationHeaders : {},
    });
    await page.goto(`${site.url}browser.js`);
    const found = await page.evaluate(`(async () => {
      const engine = await (await import(location.href)).createEngine({ threads: ${threads} });
      const bytes = Uint8Array.from(atob("${packed}"), (letter) => letter.charCodeAt(0));
      const embeddings = await engine.unpackMatrix(bytes, { cols: ${embeddings.cols} });
      const hashes = await (${String(hashEveryAlgorithm)})(engine, ${JSON.stringify(texts)}, embeddings);
      return { hashes, threads: engine.threads, isolated: crossOriginIsolated };
    })()`);
    await site.close();
    expect(found).toEqual({ hashes: expected, threads, isolated });
  });
}
